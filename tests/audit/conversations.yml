# Conversations with the example bot, model-written and model-labelled.
dialogues:
- id: cancel-order
  turns:
  - {user: where is order 7731, intent: track_order}
  - bot: Order 7731 ships tomorrow.
  - {user: cancel it, intent: cancel_order}
- id: second-phone
  turns:
  - {user: which phones do you sell, intent: list_phones}
  - bot: We sell the Aria 5, the Borealis Max and the Comet Mini.
  - {user: how much is the second one, intent: ask_price}
  - bot: The Borealis Max costs $899.
  - {user: "and the Comet Mini?", intent: ask_price}
  - bot: The Comet Mini costs $229.
  - {user: is it in stock, intent: ask_stock}
  - bot: Yes, the Comet Mini is in stock.
  - {user: "I'll take it", intent: buy_phone}
  - bot: I have put the Comet Mini in your basket.
  - {user: thanks, intent: thanks}
- id: opening-hours
  turns:
  - {user: when is the Leeds store open, intent: ask_hours}
  - bot: The Leeds store is open from 9 to 6.
  - {user: "and York?", intent: ask_hours}
  - bot: The York store is open from 10 to 5.
  - {user: what about Bristol, intent: ask_hours}
- id: battery
  turns:
  - {user: what is the battery life of the Aria 5, intent: ask_battery}
  - bot: The Aria 5 lasts about 20 hours.
  - {user: what about the Borealis Max, intent: ask_battery}
  - bot: The Borealis Max lasts about 31 hours.
  - {user: can I return it, intent: faq/returns}
  - bot: You can return any phone within 30 days.
  - {user: do you offer insurance, intent: faq/insurance}
- id: plans
  turns:
  - {user: how much data does the Starter plan include, intent: ask_data}
  - bot: The Starter plan includes 5 GB a month.
  - {user: "and the Everyday plan?", intent: ask_data}
  - bot: The Everyday plan includes 40 GB a month.
  - {user: how much is it, intent: ask_price}
  - bot: The Everyday plan costs $22 a month.
  - {user: switch me to it, intent: switch_plan}
- id: two-orders
  turns:
  - {user: show my orders, intent: list_orders}
  - bot: You have two open orders, order 7731 and order 8402.
  - {user: where is the first one, intent: track_order}
  - bot: Order 7731 ships tomorrow.
  - {user: "and 8402?", intent: track_order}
  - bot: Order 8402 ships tomorrow.
  - {user: "ok, bye", intent: goodbye}
- id: repair-form
  turns:
  - {user: I need a repair, intent: book_repair}
  - bot: Which phone needs repair? We service the Aria 5, the Borealis Max and the Comet Mini.
  - {user: the first one, intent: inform}
  - bot: Describe the problem in a sentence.
  - user: it will not charge
  - bot: Where would you like to drop it off? We have stores in Leeds, York and Bristol.
  - {user: the last one, intent: inform}
- id: broken-phone
  turns:
  - {user: how much is the Borealis Max, intent: ask_price}
  - bot: The Borealis Max costs $899.
  - {user: can you fix it, intent: book_repair}
- id: order-repair
  turns:
  - {user: has order 8402 shipped, intent: track_order}
  - bot: Order 8402 ships tomorrow.
  - {user: can I insure it, intent: faq/insurance}
- id: refund
  turns:
  - {user: cancel order 7731, intent: cancel_order}
  - bot: Order 7731 is cancelled.
  - {user: do you give refunds for it, intent: faq/returns}
- id: roaming
  turns:
  - {user: how much is the Unlimited plan, intent: ask_price}
  - bot: The Unlimited plan costs $35 a month.
  - {user: does it work abroad, intent: faq/roaming}
  - bot: Roaming is free in Europe and $5 a day elsewhere.
  - {user: what phones have you got, intent: list_phones}
- id: stock
  turns:
  - {user: is the Borealis Max in stock, intent: ask_stock}
  - bot: The Borealis Max is sold out until next week.
  - {user: the Aria 5 then, intent: ask_stock}
  - bot: Yes, the Aria 5 is in stock.
  - {user: does it have a good battery, intent: ask_battery}
