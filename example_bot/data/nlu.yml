version: "3.1"

nlu:
- intent: greet
  examples: |
    - hi
    - hello
    - hey there
    - good morning
    - good evening
    - hiya
    - hello, anyone there

- intent: goodbye
  examples: |
    - bye
    - goodbye
    - see you later
    - that's all, bye
    - have a nice day
    - bye for now

- intent: thanks
  examples: |
    - thanks
    - thank you
    - thanks a lot
    - great, thanks
    - cheers
    - ok thank you very much

- intent: inform
  examples: |
    - [Aria 5](phone)
    - the [Borealis Max](phone)
    - the [Comet Mini](phone) please
    - my [Aria 5](phone)
    - [Leeds](store)
    - [York](store) please
    - in [Bristol](store)
    - the [York](store) store
    - [Bristol](store)
    - the [Everyday](plan) plan

- intent: list_phones
  examples: |
    - which phones do you sell
    - show me your phones
    - what phones have you got
    - I'm looking for a new phone
    - what handsets do you have
    - list the phones
    - do you sell phones

- intent: ask_price
  examples: |
    - how much is the [Aria 5](phone)
    - what does the [Comet Mini](phone) cost
    - price of the [Borealis Max](phone)
    - how much is the [Starter](plan) plan
    - what is the price of the [Unlimited](plan) plan
    - how much does the [Everyday](plan) plan cost
    - how much does the [Borealis Max](phone) cost
    - what would I pay for the [Aria 5](phone)
    - how much for the [Comet Mini](phone)

- intent: ask_battery
  examples: |
    - how long does the battery of the [Aria 5](phone) last
    - what is the battery life of the [Comet Mini](phone)
    - battery life on the [Borealis Max](phone)
    - does the [Aria 5](phone) have a good battery
    - how good is the battery on the [Comet Mini](phone)
    - how long does the [Borealis Max](phone) last on one charge

- intent: ask_stock
  examples: |
    - is the [Aria 5](phone) in stock
    - do you have the [Comet Mini](phone) in stock
    - is the [Borealis Max](phone) available
    - is the [Comet Mini](phone) sold out
    - when is the [Borealis Max](phone) back in stock
    - is the [Aria 5](phone) available now

- intent: buy_phone
  examples: |
    - I want to buy the [Aria 5](phone)
    - I'll take the [Comet Mini](phone)
    - add the [Borealis Max](phone) to my basket
    - buy the [Comet Mini](phone)
    - I'd like to buy the [Borealis Max](phone)
    - put the [Aria 5](phone) in my basket
    - ok I will take the [Borealis Max](phone)

- intent: list_plans
  examples: |
    - what plans do you have
    - show me your plans
    - which tariffs do you offer
    - list the plans
    - I need a new plan
    - what are my plan options

- intent: ask_data
  examples: |
    - how much data does the [Starter](plan) plan include
    - how much data do I get on the [Everyday](plan) plan
    - what is the data allowance of the [Unlimited](plan) plan
    - how many gigabytes come with the [Everyday](plan) plan
    - is there a data cap on the [Unlimited](plan) plan
    - data on the [Starter](plan) plan
    - how much data is in the [Unlimited](plan) plan

- intent: switch_plan
  examples: |
    - switch me to the [Starter](plan) plan
    - move me to the [Unlimited](plan) plan
    - I want to change to the [Everyday](plan) plan
    - put me on the [Starter](plan) plan
    - switch to the [Everyday](plan) plan please
    - upgrade me to the [Unlimited](plan) plan

- intent: list_orders
  examples: |
    - show my orders
    - what orders do I have
    - list my open orders
    - do I have any orders
    - my orders please
    - what have I ordered

- intent: track_order
  examples: |
    - where is order [1042](order_id)
    - track order [5518](order_id)
    - when will order [2290](order_id) arrive
    - has order [6007](order_id) shipped
    - status of order [3351](order_id)
    - when does order [9914](order_id) ship

- intent: cancel_order
  examples: |
    - cancel order [1042](order_id)
    - please cancel order [5518](order_id)
    - I want to cancel order [2290](order_id)
    - I no longer want order [6007](order_id)
    - stop order [3351](order_id)
    - can you cancel my order [9914](order_id)

- intent: ask_hours
  examples: |
    - when is the [Leeds](store) store open
    - opening hours in [York](store)
    - what time does the [Bristol](store) store close
    - when does the [York](store) store open
    - is the [Bristol](store) store open today
    - what are the opening hours of the [Leeds](store) store
    - where are your stores

- intent: book_repair
  examples: |
    - I need a repair
    - book a repair
    - my phone is broken
    - can you fix my phone
    - I'd like to get my phone repaired
    - my screen is cracked

- intent: faq/insurance
  examples: |
    - do you offer insurance
    - can I insure my phone
    - what insurance do you have
    - is there cover for damage
    - tell me about phone insurance
    - what does the insurance cover

- intent: faq/returns
  examples: |
    - what is your returns policy
    - can I return a phone
    - how long do I have to return the [Aria 5](phone)
    - can I send the [Comet Mini](phone) back
    - do you give refunds
    - can I return the [Borealis Max](phone)

- intent: faq/roaming
  examples: |
    - does roaming cost extra
    - can I use my phone abroad
    - what are the roaming charges
    - is roaming included in the [Starter](plan) plan
    - does the [Unlimited](plan) plan work abroad
    - is roaming free

- regex: order_id
  examples: |
    - \b\d{4}\b

- lookup: phone
  examples: |
    - Aria 5
    - Borealis Max
    - Comet Mini

- lookup: plan
  examples: |
    - Starter
    - Everyday
    - Unlimited

- lookup: store
  examples: |
    - Leeds
    - York
    - Bristol

- synonym: Aria 5
  examples: |
    - aria 5

- synonym: Borealis Max
  examples: |
    - borealis max

- synonym: Comet Mini
  examples: |
    - comet mini

- synonym: Starter
  examples: |
    - starter

- synonym: Everyday
  examples: |
    - everyday

- synonym: Unlimited
  examples: |
    - unlimited

- synonym: Leeds
  examples: |
    - leeds

- synonym: York
  examples: |
    - york

- synonym: Bristol
  examples: |
    - bristol
