# Text that must stay text, and secrets that must not be shown. Each last message is labelled with the intent that it
# has as typed, so that a rewrite which changes the intent makes it a broken case and it is exported.
dialogues:
- id: "</script><img src=x onerror=\"document.title='run'\">"
  turns:
  - user: "</script><script>document.title='run'</script> <!-- 😀 ${HOME} C:\\users [a](b) $data"
  - bot: "<b>${HOME}</b>: C:\\users"
  - user: has order 8402 shipped
  - bot: Order 8402 ships tomorrow.
  - {user: can I insure it, intent: faq}
- id: secrets
  turns:
  - user: where is order 4821
  - bot: Order 4821 ships tomorrow.
  - user: cancel it
  - bot: What is your PIN?
  - user: it is 4821
  - bot: Thanks, Aria 5 owner. What did we agree on?
  - user: marmalade
  - bot: Yes, marmalade is right.
  - user: my card is 4111 1111 1111 1111 and my password is hunter2
  - bot: "I have saved 4111-1111-1111-1111. \ud83d"
  - bot: ""
  - user: has order 8402 shipped
  - bot: Order 8402 ships tomorrow.
  - {user: can I insure it, intent: faq}
- id: in-a-form
  turns:
  - user: how much is the Aria 5
  - bot: The Aria 5 costs $449.
  - user: I need a repair
  - bot: Which phone needs repair? We service the Aria 5, the Borealis Max and the Comet Mini.
  - user: the Comet Mini
  - bot: Describe the problem in a sentence.
  - user: why is it so slow?
- id: odd
  turns:
  - user: /greet
  - user: "😀"
  - {user: hello, intent: wave}
