# Who may do what. `reload` on the console, or /reload in the game, reads this again.
#
#   fray.reload                    /reload
#   fray.op                        /op and /deop
#   fray.allow                     /allow and /disallow
#   fray.ban                       /ban, /ban-ip, /pardon and /pardon-ip
#   fray.kick, fray.status and fray.backup: the commands of those names
#   runestone.combat.admin         /combat reload, /combat debug, /realm summon and /realm goto
#   runestone.combat.debug         sees their hits step by step in debug, and others' profiles
#   runestone.combat.xp            earns combat XP; everyone has it unless it is denied
#   runestone.ability.heavystrike  Heavy Strike, if combat.yml asks for permission
#   runestone.ability.dash         Dash, likewise
#
# A name covers all below it, so runestone.combat gives three of these. A leading - denies.
version: 1

# These players have every permission, as do those in access.yml, where the op command puts them.
operators:
#  - Alex

everyone:
#  - runestone.ability

# A player's own list comes before both of the above.
grants:
#  Steve: [runestone.combat.debug, -runestone.combat.xp]
