version: "3.1"

rules:
- rule: greet
  steps:
  - intent: greet
  - action: utter_greet

- rule: say goodbye
  steps:
  - intent: goodbye
  - action: utter_goodbye

- rule: answer thanks
  steps:
  - intent: thanks
  - action: utter_welcome

- rule: ask for other words
  steps:
  - intent: nlu_fallback
  - action: utter_rephrase

- rule: list the phones
  steps:
  - intent: list_phones
  - action: utter_phones

- rule: give a price
  steps:
  - intent: ask_price
  - action: utter_price

- rule: give a battery life
  steps:
  - intent: ask_battery
  - action: utter_battery

- rule: check the stock
  steps:
  - intent: ask_stock
  - action: utter_stock

- rule: sell a phone
  steps:
  - intent: buy_phone
  - action: utter_bought

- rule: list the plans
  steps:
  - intent: list_plans
  - action: utter_plans

- rule: give a data allowance
  steps:
  - intent: ask_data
  - action: utter_data

- rule: switch the plan
  steps:
  - intent: switch_plan
  - action: utter_switched

- rule: list the orders
  steps:
  - intent: list_orders
  - action: utter_orders

- rule: track an order
  steps:
  - intent: track_order
  - action: utter_order_status

- rule: cancel an order
  steps:
  - intent: cancel_order
  - action: utter_cancelled

- rule: give opening hours
  steps:
  - intent: ask_hours
  - action: utter_hours

- rule: answer a common question
  steps:
  - intent: faq
  - action: utter_faq

- rule: describe a product that is only named
  condition:
  - active_loop: null
  steps:
  - intent: inform
  - action: utter_price

- rule: start a repair booking
  steps:
  - intent: book_repair
  - action: repair_form
  - active_loop: repair_form

- rule: confirm a repair booking
  condition:
  - active_loop: repair_form
  steps:
  - action: repair_form
  - active_loop: null
  - slot_was_set:
    - requested_slot: null
  - action: utter_repair_booked
