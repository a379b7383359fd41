version: "3.1"
rules:
- rule: weather
  steps:
  - intent: weather
  - action: utter_weather
- rule: opening_hours
  steps:
  - intent: opening_hours
  - action: utter_opening_hours
- rule: track_order
  steps:
  - intent: track_order
  - action: utter_track_order
- rule: cancel_order
  steps:
  - intent: cancel_order
  - action: utter_cancel_order
- rule: cancel_booking
  steps:
  - intent: cancel_booking
  - action: utter_cancel_booking
- rule: book_table
  steps:
  - intent: book_table
  - action: utter_book_table
- rule: thanks
  steps:
  - intent: thanks
  - action: utter_thanks
