# Told once to a server’s organisers: the cause, the cure, and what happens meanwhile.

problem-room-permissions = I cannot make rooms without **{ $names }**. An admin can add that to my role and to the rooms’ category. Meanwhile, tables are played by DM.
problem-room-refused = Discord will not let me make rooms here (its error { $code }). Tables are played by DM until it does.
problem-two-factor = I cannot make rooms, because this server requires two-factor sign-in for moderation and my owner’s Discord account does not have it. They can turn it on, or this server’s owner can lift the requirement. Meanwhile, tables are played by DM.
problem-channel-limit = Discord is limiting new channels in this server, so tables are played by DM for now. Nothing needs changing: rooms come back { $when }.
problem-channels-full = This server has all the 500 channels that Discord allows, so I cannot make rooms. Tables are played by DM until some are deleted.
problem-history = My rooms may look empty to members, because this server gives **{ $names }** channel by channel. If an admin adds it to my role, I will give it in each room.
problem-channel-permissions = I am missing **{ $names }** in { $channel }. An admin can add that there or to my role. Meanwhile, I show what I can in words or by DM.
problem-uploads = Discord has limited file uploads in this server, so my screens here are in words. Only Discord’s support can lift that. DMs still have pictures.
problem-message-refused = Discord refused a message of mine in { $channel } (its error { $code }). An admin can check that channel’s settings, and that AutoMod exempts my role.
problem-league-held = A league is standing still, because I cannot post in { $channel }. Nobody forfeits meanwhile. Let me view and send there, or run `/league next` in another channel to move it.
