version: "3.1"

session_config:
  session_expiration_time: 60
  carry_over_slots_to_new_session: true

intents:
- greet
- goodbye
- thanks
- inform
- list_phones
- ask_price
- ask_battery
- ask_stock
- buy_phone
- list_plans
- ask_data
- switch_plan
- list_orders
- track_order
- cancel_order
- ask_hours
- book_repair
- faq

entities:
- phone
- plan
- order_id
- store

slots:
  # The plugin's slot.
  key_phrases:
    type: list
    influence_conversation: false
    mappings:
    - type: custom
  product:
    type: text
    influence_conversation: false
    mappings:
    - type: from_entity
      entity: phone
    - type: from_entity
      entity: plan
  order_id:
    type: text
    influence_conversation: false
    mappings:
    - type: from_entity
      entity: order_id
  store:
    type: text
    influence_conversation: false
    mappings:
    - type: from_entity
      entity: store
  repair_phone:
    type: text
    influence_conversation: false
    mappings:
    - type: from_entity
      entity: phone
      conditions:
      - active_loop: repair_form
  repair_problem:
    type: text
    influence_conversation: false
    mappings:
    - type: from_text
      conditions:
      - active_loop: repair_form
        requested_slot: repair_problem
  repair_store:
    type: text
    influence_conversation: false
    mappings:
    - type: from_entity
      entity: store
      conditions:
      - active_loop: repair_form

forms:
  repair_form:
    required_slots:
    - repair_phone
    - repair_problem
    - repair_store

responses:
  utter_greet:
  - text: Welcome to Larkspur Mobile. I can help with phones, plans, orders and repairs.
  utter_goodbye:
  - text: Goodbye!
  utter_welcome:
  - text: You're welcome.
  utter_rephrase:
  - text: Sorry, I didn't get that. Could you put it another way?
  utter_phones:
  - text: We sell the Aria 5, the Borealis Max and the Comet Mini.
  utter_price:
  - condition: [{type: slot, name: product, value: Aria 5}]
    text: The Aria 5 costs $449.
  - condition: [{type: slot, name: product, value: Borealis Max}]
    text: The Borealis Max costs $899.
  - condition: [{type: slot, name: product, value: Comet Mini}]
    text: The Comet Mini costs $229.
  - condition: [{type: slot, name: product, value: Starter}]
    text: The Starter plan costs $10 a month.
  - condition: [{type: slot, name: product, value: Everyday}]
    text: The Everyday plan costs $22 a month.
  - condition: [{type: slot, name: product, value: Unlimited}]
    text: The Unlimited plan costs $35 a month.
  - text: Which phone or plan do you mean?
  utter_battery:
  - condition: [{type: slot, name: product, value: Aria 5}]
    text: The Aria 5 lasts about 20 hours.
  - condition: [{type: slot, name: product, value: Borealis Max}]
    text: The Borealis Max lasts about 31 hours.
  - condition: [{type: slot, name: product, value: Comet Mini}]
    text: The Comet Mini lasts about 14 hours.
  - text: Which phone do you mean?
  utter_stock:
  - condition: [{type: slot, name: product, value: Borealis Max}]
    text: The Borealis Max is sold out until next week.
  - condition: [{type: slot, name: product, value: null}]
    text: Which phone do you mean?
  - text: Yes, the {product} is in stock.
  utter_bought:
  - condition: [{type: slot, name: product, value: null}]
    text: Which phone do you mean?
  - text: I have put the {product} in your basket.
  utter_plans:
  - text: We have three plans.
    buttons:
    - title: Starter plan
      payload: /ask_price{{"plan":"Starter"}}
    - title: Everyday plan
      payload: /ask_price{{"plan":"Everyday"}}
    - title: Unlimited plan
      payload: /ask_price{{"plan":"Unlimited"}}
  utter_data:
  - condition: [{type: slot, name: product, value: Starter}]
    text: The Starter plan includes 5 GB a month.
  - condition: [{type: slot, name: product, value: Everyday}]
    text: The Everyday plan includes 40 GB a month.
  - condition: [{type: slot, name: product, value: Unlimited}]
    text: The Unlimited plan has no data cap.
  - text: Which plan do you mean?
  utter_switched:
  - condition: [{type: slot, name: product, value: null}]
    text: Which plan do you mean?
  - text: You are on the {product} plan from your next bill.
  utter_orders:
  - text: You have two open orders, order 7731 and order 8402.
  utter_order_status:
  - condition: [{type: slot, name: order_id, value: null}]
    text: Which order do you mean?
  - text: Order {order_id} ships tomorrow.
  utter_cancelled:
  - condition: [{type: slot, name: order_id, value: null}]
    text: Which order do you mean?
  - text: Order {order_id} is cancelled.
  utter_hours:
  - condition: [{type: slot, name: store, value: Leeds}]
    text: The Leeds store is open from 9 to 6.
  - condition: [{type: slot, name: store, value: York}]
    text: The York store is open from 10 to 5.
  - condition: [{type: slot, name: store, value: Bristol}]
    text: The Bristol store is open from 8 to 8.
  - text: We have stores in Leeds, York and Bristol.
  utter_ask_repair_phone:
  - text: Which phone needs repair? We service the Aria 5, the Borealis Max and the Comet Mini.
  utter_ask_repair_problem:
  - text: Describe the problem in a sentence.
  utter_ask_repair_store:
  - text: Where would you like to drop it off? We have stores in Leeds, York and Bristol.
  utter_repair_booked:
  - text: 'Your {repair_phone} is booked in at {repair_store}, with the note "{repair_problem}".'
  utter_faq/insurance:
  - text: We offer Screen Cover and Full Cover.
  utter_faq/returns:
  - text: You can return any phone within 30 days.
  utter_faq/roaming:
  - text: Roaming is free in Europe and $5 a day elsewhere.
