version: "3.1"
nlu:
- intent: weather
  examples: |
    - 北京明天天气怎么样
    - 广州今天天气如何
    - 深圳会下雨吗
    - 周末天气好不好
    - 杭州气温多少度
    - 查一下成都的天气
- intent: opening_hours
  examples: |
    - 北京门店几点开门
    - 广州店几点关门
    - 你们的营业时间是什么
    - 杭州门店周末开门吗
    - 深圳店几点开始营业
    - 门店晚上开到几点
- intent: track_order
  examples: |
    - 我的订单到哪了
    - 订单1024发货了吗
    - 查一下订单5520
    - 快递什么时候到
    - 订单3310的物流
    - 包裹到哪里了
- intent: cancel_order
  examples: |
    - 取消订单
    - 把订单1024取消吧
    - 订单5520不要了
    - 帮我取消这个订单
    - 我要退掉订单
    - 取消订单3310
- intent: cancel_booking
  examples: |
    - 取消预约
    - 把预约取消吧
    - 预约不要了
    - 帮我取消今晚的预约
    - 我要退掉预约
    - 取消明天的预约
- intent: book_table
  examples: |
    - 我要预约
    - 帮我预约今晚的座位
    - 预约两个人的位子
    - 订一张桌子
    - 明天中午还有位子吗
    - 我想订座
- intent: thanks
  examples: |
    - 谢谢
    - 好的谢谢
    - 多谢
    - 非常感谢
    - 辛苦了
    - 谢谢你
