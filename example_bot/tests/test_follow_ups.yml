version: "3.1"

stories:
- story: a pronoun
  steps:
  - user: |
      where is order [7731](order_id)
    intent: track_order
  - action: utter_order_status
  - user: |
      cancel [it]{"entity": "order_id", "value": "7731"}
    intent: cancel_order
  - action: utter_cancelled
  - slot_was_set:
    - key_phrases: [order 7731]

- story: a pick from a list
  steps:
  - user: |
      which phones do you sell
    intent: list_phones
  - action: utter_phones
  - user: |
      how much is [the second one]{"entity": "phone", "value": "Borealis Max"}
    intent: ask_price
  - action: utter_price

- story: a pick from buttons
  steps:
  - user: |
      what plans do you have
    intent: list_plans
  - action: utter_plans
  - user: |
      switch me to [the last one]{"entity": "plan", "value": "Unlimited"}
    intent: switch_plan
  - action: utter_switched

- story: a missing request
  steps:
  - user: |
      when is the [Leeds](store) store open
    intent: ask_hours
  - action: utter_hours
  - user: |
      and [York](store)?
    intent: ask_hours
  - action: utter_hours

- story: a change of topic stays as typed
  steps:
  - user: |
      how much is the [Aria 5](phone)
    intent: ask_price
  - action: utter_price
  - user: |
      is roaming free in Spain
    intent: faq/roaming
  - action: utter_faq
  - user: |
      thanks, that's great
    intent: thanks
  - action: utter_welcome

- story: picks and free text in a form
  steps:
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
