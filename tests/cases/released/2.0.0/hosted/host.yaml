from: gm@example.org
moderator: me@example.org
deadline: sunday 18:00
timezone: Europe/London
