"""Puts the token in `.env`, and keeps everything else in the file as it was."""

import io
import re
import stat
from pathlib import Path
from tempfile import NamedTemporaryFile

from dotenv.parser import parse_stream

from bot.settings import ENV_FILE, env_encoding

TOKEN_NAME = "DISCORD_TOKEN"


def save_token(token: str) -> None:
    """Replace the file in one step. Only its owner, and any group that could, can read it."""
    path, encoding = ENV_FILE.resolve(), env_encoding()
    old = path.read_bytes().decode(encoding) if path.exists() else ""
    if (new := with_token(old, token)) == old:
        return
    with NamedTemporaryFile(dir=path.parent, prefix=f"{path.name}.", delete=False) as draft:
        try:
            draft.write(new.encode(encoding.removesuffix("_sig")))  # Docker may refuse the mark.
            draft.close()
            if path.exists():
                Path(draft.name).chmod(path.stat().st_mode & ~stat.S_IRWXO)
            Path(draft.name).replace(path)
        finally:
            Path(draft.name).unlink(missing_ok=True)


def with_token(text: str, token: str) -> str:
    """Set the token. An earlier one stays as a comment, since Discord shows each only once."""
    bindings = list(parse_stream(io.StringIO(text, newline="")))
    tokens = [each for each in bindings if (each.key or "").upper() == TOKEN_NAME]
    if tokens and all(each.value == token for each in tokens):
        return text
    newline = "\r\n" if "\r\n" in text else "\n"
    setting, kept = f"{TOKEN_NAME}={token}{newline}", ""
    for binding in bindings:
        line = binding.original.string
        if binding not in tokens:
            kept += line
        elif re.fullmatch(r"\s*\w+=\s*", line):
            kept += line.removesuffix(line.lstrip())  # Only the blank lines before it.
        else:
            kept += re.sub(r"(?m)^(?=.*\S)", "#", line)
        if binding is (tokens or bindings)[-1]:
            kept += newline * bool(kept and not kept.endswith("\n")) + setting
    return kept or setting
