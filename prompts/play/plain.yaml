# Wordings for turns that neither the mission nor a model has words for.
success:
  - It goes just as planned.
  - It is close, but it works.
  - Nothing goes wrong, for once.
  - It takes a long moment, and then it is done.
  - Luck is with you.
failure:
  - it does not come off.
  - the moment slips away.
  - it goes wrong almost at once.
  - it is harder than it looked.
  - luck is against you.
allow:
  - Nothing stands in the way.
  - A moment passes.
  - Nobody objects.
look:
  - Nothing about it seems out of place.
  - It is just what it appears to be.
  - There is nothing more to learn from that.
arrive:
  - Nobody pays you much attention.
  - It is quieter here than you expected.
  - It looks like any other of its kind.
return:
  - It is as you left it.
  - Little has changed.
warm:
  - I wish I could help you there. I really couldn't say.
  - That's news to me. Is there anything else?
  - You'd have to ask somebody who knows more than I do.
  - I keep my head down, mostly. But I'm listening.
cold:
  - I don't see what business that is of yours.
  - Ask someone else.
  - Are we done here?
# For words that ask nothing.
hears warm:
  - "{} nods, and waits for you to go on."
  - "{} hears you out."
hears cold:
  - "{} gives you a long look, and waits."
  - "{} lets that go by."
