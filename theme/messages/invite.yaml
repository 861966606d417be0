# A button. It makes a link with which a friend on another device can join the game.
invite.button: Invite link
# A button. It makes a link that only shows the game.
invite.share: Share this game
# A button, in a game in which the players send each other a link after every move.
invite.send: Send link
# The name of the field that holds the link.
invite.link: Link
invite.copy: Copy link
# Opens the device's list of apps to share with.
invite.send-with: Send with…
invite.copied: Copied. Now paste it into a message.
invite.copy-yourself: The link could not be copied. Select it and copy it yourself.
invite.seat-cpu: Let the computer take the seat
# "Play by link": the players send each other a new link after every move.
invite.switch: Play by link instead
# The same, on a small button.
invite.by-link: Play by link
invite.join: Join the game
invite.watch: Watch the game

invite.title.live: Invite a friend
invite.title.turn: Play by link
invite.title.view: Share this game
invite.title.join: You are invited to a game
invite.title.watch: The seat is taken
invite.title.wait: Finding the table…
invite.wait-help: If this takes long, ask the friend who invited you to open the game, or to send a new link.
invite.taken.person: This game already has two players. You can watch it.
invite.taken.cpu: The computer has taken the free seat in this game. You can watch it.

invite.help.live: Send this link to a friend. The first to join plays you, and anyone after that watches.
invite.help.watch: Anyone with this link can watch the game.
invite.help.by-link: The whole game travels in a link. After each move, you send each other a new one.
invite.help.turn: Send this link to your friend. It holds the game as it is now.
invite.help.insecure: A live game needs a secure address, one that starts with https, and this site has none. You can still play by link.
invite.help.view: This link shows the game at the move that you are looking at. Whoever opens it gets a copy of their own.

invite.cannot-join.insecure: This invitation is to a live game, which needs a secure address, one that starts with https. Ask your friend to choose “Play by link instead”.
invite.cannot-join.no-relay: This invitation is to a live game, which this site does not offer now. Ask your friend for a new link.
invite.link.damaged: This link is damaged or cut short. Copy all of it, or ask for a new one.
invite.link.newer: This link was made by a newer version of the site. Reload the page and open the link again.
# {cause} is a whole sentence.
invite.link.refused: The game in this link cannot be opened. {cause}
invite.link.own: This is a link that you made. Send it to your friend, and open the one that comes back.
invite.link.old: You have opened this link or a later one before. Here is the game as it stands now.
invite.link.differs: This link does not follow from your game. It changes a move or something else. Your game is as it was.
invite.link.they-resigned: Your friend resigned before your last move reached them.
invite.link.you-resigned: Your friend made this link before hearing that you resigned. Send them the result.
invite.link.take: Use the link's game
invite.link.replaced: This is now the link's game. Yours is kept in the list of games.
invite.full: This table can hold no more moves. Save the game, open the file, and send a new invitation.

# The messages from here on share one short line under the board. Keep them short.
invite.connecting: Connecting…
invite.seat-free: Waiting for a friend to join.
invite.joining: Waiting for your friend to let you in.
invite.seated: Your friend has joined.
invite.joined: You have joined the game.
invite.watching: You are watching.
invite.watching-taken: The seat is taken, so you are watching.
invite.closed: This link was replaced. Ask your friend for the new one.
invite.others-watch: Friends can watch this game.
invite.lost: This game is no longer live.
# These three tell how far the player's last move has got.
invite.delivery.sending: Sending…
invite.delivery.sent: Sent
invite.delivery.delivered: Delivered
invite.trouble.offline: No connection. Trying again…
invite.trouble.busy: The server is busy. Trying again…
invite.trouble.spent: The server takes no more moves from here today.
invite.asked.undo: Your friend asks to undo a move.
invite.asked.undo-moves:
  one: Your friend asks to undo {count} move.
  other: Your friend asks to undo {count} moves.
invite.asked.again: Your friend wants to play again.
# Answers to the requests above.
invite.agree: Agree
invite.refuse: Say no
invite.asking: Waiting for your friend's answer.
invite.refused: Your friend said no.
# While counting, the marks on dead stones have been changed. {points} names some stones of the ringed groups.
invite.marks.dead: "Changed to dead: {points}."
invite.marks.alive: "Changed to alive: {points}."
invite.by-link.move: Make your move, then send a new link.
invite.by-link.mark: Press Done, then send a new link.
invite.by-link.send: Now send your friend the link.
invite.by-link.sent: Sent it? Wait for your friend's link.
invite.by-link.sent-result: Your last link holds the result.
invite.by-link.wait: Wait for your friend's next link.
invite.by-link.over: You both have the result.
