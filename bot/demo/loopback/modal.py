"""A modal, and the payload of one that has been filled in."""

from collections.abc import Mapping

from bot.delivery.components import Json
from bot.demo.loopback.basics import invalid
from bot.demo.loopback.content import LABEL, SELECT, TEXT_INPUT


class Modal:
    """Each of its fields is in a label, and takes at most one answer."""

    def __init__(self, data: Json) -> None:
        self.title, self.custom_id, self.labels = (
            data["title"],
            data["custom_id"],
            data["components"],
        )
        if not 1 <= len(self.labels) <= 5 or len(self.title) > 45:
            raise invalid("a modal has one to five components, and a title of up to 45 characters")
        for each in self.labels:
            if len(each["label"]) > 45 or len(each.get("description", "")) > 100:
                raise invalid("a label or its description is too long")
        self.fields = {each["component"]["custom_id"]: each["component"] for each in self.labels}

    def submitted(self, answers: Mapping[str, str]) -> Json:
        """An interaction's data. A field with no answer stays as it was, and "" clears it."""
        labels = [
            {"type": LABEL, "component": _filled(field, answers.get(name))}
            for name, field in self.fields.items()
        ]
        return {"custom_id": self.custom_id, "components": labels}


def _filled(field: Json, answer: str | None) -> Json:
    named = {"type": field["type"], "custom_id": field["custom_id"]}
    if field["type"] == TEXT_INPUT:
        return named | {"value": field.get("value", "") if answer is None else answer}
    options = field.get("options", ())
    if answer is None:
        chosen = [each["value"] for each in options if each.get("default")]
        return named | {
            "values": chosen or [each["id"] for each in field.get("default_values", ())]
        }
    if answer and field["type"] == SELECT and answer not in [each["value"] for each in options]:
        raise invalid(f"{answer} is not one of the choices")
    return named | {"values": [answer] if answer else []}
