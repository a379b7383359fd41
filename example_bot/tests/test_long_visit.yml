version: "3.1"

stories:
- story: a long visit
  steps:
  - user: |
      hello
    intent: greet
  - action: utter_greet
  - user: |
      which phones do you sell
    intent: list_phones
  - action: utter_phones
  - user: |
      how much is [the last one]{"entity": "phone", "value": "Comet Mini"}
    intent: ask_price
  - action: utter_price
  - user: |
      is [it]{"entity": "phone", "value": "Comet Mini"} in stock
    intent: ask_stock
  - action: utter_stock
  - user: |
      and the [Borealis Max](phone)?
    intent: ask_stock
  - action: utter_stock
  - user: |
      what is the battery life of the [Aria 5](phone)
    intent: ask_battery
  - action: utter_battery
  - user: |
      how much does [it]{"entity": "phone", "value": "Aria 5"} cost
    intent: ask_price
  - action: utter_price
  - user: |
      I want to buy [it]{"entity": "phone", "value": "Aria 5"}
    intent: buy_phone
  - action: utter_bought
  - user: |
      what plans do you have
    intent: list_plans
  - action: utter_plans
  - user: |
      how much data does [the second one]{"entity": "plan", "value": "Everyday"} include
    intent: ask_data
  - action: utter_data
  - user: |
      what about the [Unlimited](plan) plan
    intent: ask_data
  - action: utter_data
  - user: |
      how much is [that]{"entity": "plan", "value": "Unlimited"}
    intent: ask_price
  - action: utter_price
  - user: |
      switch me to [it]{"entity": "plan", "value": "Unlimited"}
    intent: switch_plan
  - action: utter_switched
  - user: |
      thanks
    intent: thanks
  - action: utter_welcome
  - user: |
      show my orders
    intent: list_orders
  - action: utter_orders
  - user: |
      when does [the second one]{"entity": "order_id", "value": "8402"} ship
    intent: track_order
  - action: utter_order_status
  - user: |
      please cancel [it]{"entity": "order_id", "value": "8402"}
    intent: cancel_order
  - action: utter_cancelled
  - user: |
      when is the [York](store) store open
    intent: ask_hours
  - action: utter_hours
  - user: |
      and [Bristol](store)?
    intent: ask_hours
  - action: utter_hours
  - user: |
      what is your returns policy
    intent: faq/returns
  - action: utter_faq
  - user: |
      I need a repair
    intent: book_repair
  - action: repair_form
  - active_loop: repair_form
  - user: |
      [the first one]{"entity": "phone", "value": "Aria 5"}
    intent: inform
  - action: repair_form
  - slot_was_set:
    - repair_phone: Aria 5
  - user: |
      it is broken and will not charge
    intent: book_repair
  - action: repair_form
  - user: |
      [the last one]{"entity": "store", "value": "Bristol"}
    intent: inform
  - action: repair_form
  - active_loop: null
  - slot_was_set:
    - requested_slot: null
  - action: utter_repair_booked
  - user: |
      thank you, that's all
    intent: thanks
  - action: utter_welcome
  - user: |
      bye
    intent: goodbye
  - action: utter_goodbye
