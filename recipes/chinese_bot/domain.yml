version: "3.1"
intents: [weather, opening_hours, track_order, cancel_order, cancel_booking, book_table, thanks]
slots:
  key_phrases:
    type: list
    influence_conversation: false
    mappings:
    - type: custom
responses:
  utter_weather:
  - text: 晴，最高18度。
  utter_opening_hours:
  - text: 早上九点开门。
  utter_track_order:
  - text: 明天发货。
  utter_cancel_order:
  - text: 订单已取消。
  utter_cancel_booking:
  - text: 预约已取消。
  utter_book_table:
  - text: 好的，已为您预约。
  utter_thanks:
  - text: 不客气。
