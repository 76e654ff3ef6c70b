"""The topics that the bank's words are filed under."""

from typing import NamedTuple


class Topic(NamedTuple):
    names: str
    """What else people call it."""
    neighbours: str
    """Where to look when it runs out, the nearest first."""
    parts: str = ""
    """Narrower subjects within it. Only the words that mention one are taken to be about it."""


TOPICS = {
    "武侠": Topic("江湖 武林 功夫 武术 金庸 wuxia kungfu", "古代 国风 三国 名著 神话", "古龙"),
    "西游": Topic("西游记 取经 xiyou", "神话 名著 古代 童话", "孙悟空"),
    "三国": Topic("三国演义 三国志 sanguo", "古代 名著 武侠"),
    "名著": Topic("四大名著 文学 读书 books literature", "三国 西游 古代 国风", "红楼梦 水浒 水浒传"),
    "神话": Topic("传说 神仙 myth", "西游 童话 古代", "妖怪 仙侠 封神 山海经"),
    "童话": Topic("故事 fairy", "动漫 亲子 神话", "寓言 魔法 公主"),
    "古代": Topic("历史 古装 history", "国风 三国 武侠 名著", "宫廷 穿越"),
    "国风": Topic("传统 中国风 古风 传统文化 民俗 tradition", "古代 节日 春节", "诗词 非遗"),
    "春节": Topic("过年 新年 年味 newyear", "节日 国风 冬天 美食", "年会 除夕 元宵"),
    "节日": Topic("过节 festival holiday", "春节 派对 国风", "中秋 端午 圣诞 万圣节"),
    "派对": Topic("聚会 朋友 party", "节日 游戏 音乐 美食", "生日 团建"),
    "校园": Topic("学校 学生 上学 班级 同学 老师 school", "童年 运动 亲子", "毕业 大学 开学"),
    "职场": Topic("上班 公司 办公室 工作 打工 同事 work office", "网络 城市 科技"),
    "亲子": Topic("儿童 孩子 小朋友 宝宝 育儿 家庭 family kids", "童年 童话 动物园 家居", "幼儿园"),
    "童年": Topic("怀旧 小时候 回忆 八零后 九零后 childhood", "亲子 游戏 校园 动漫"),
    "恋爱": Topic("爱情 情侣 约会 love dating", "婚礼 电影 派对", "七夕 情人节"),
    "婚礼": Topic("结婚 婚宴 wedding", "恋爱 派对 家居", "接亲"),
    "旅行": Topic("旅游 度假 出行 景点 travel", "世界 露营 城市"),
    "世界": Topic("环球 外国 各国 地理 出国 world", "旅行 自然 电影"),
    "露营": Topic("户外 探险 徒步 camping", "自然 旅行 运动", "野餐 登山"),
    "运动": Topic("体育 球类 运动会 sport", "校园 露营 游戏", "健身 奥运 足球 篮球"),
    "游戏": Topic("网游 电子游戏 game", "童年 网络 动漫", "电竞 桌游 棋牌"),
    "美食": Topic("吃货 食物 小吃 餐厅 吃饭 food", "厨房 农场 旅行", "火锅"),
    "厨房": Topic("做饭 烹饪 下厨 kitchen cooking", "美食 家居", "烘焙"),
    "家居": Topic("家里 日常 生活 居家 家务 home", "厨房 亲子 购物", "装修"),
    "购物": Topic("逛街 shopping", "城市 网络 家居", "超市 网购 时尚 美妆"),
    "城市": Topic("都市 街头 交通 通勤 city", "购物 职场 旅行"),
    "农场": Topic("农村 乡村 田园 种地 farm", "自然 动物园 美食"),
    "动物园": Topic("动物 zoo animal", "海洋 农场 自然", "宠物 萌宠 恐龙"),
    "海洋": Topic("大海 海边 海底 水族馆 sea ocean", "夏天 动物园 旅行", "海盗 航海"),
    "自然": Topic("大自然 植物 天气 四季 nature", "露营 农场 动物园", "森林 春天 秋天 环保"),
    "夏天": Topic("暑假 夏日 夏季 summer", "海洋 露营 童年"),
    "冬天": Topic("寒假 冰雪 冬季 winter", "春节 节日 运动"),
    "太空": Topic("宇宙 航天 天文 space", "科技 电影 自然", "科幻"),
    "科技": Topic("科学 数码 technology science", "太空 网络 职场", "电脑 程序员 发明 实验"),
    "网络": Topic("互联网 热梗 网络用语 流行语 internet", "科技 游戏 职场", "直播"),
    "医院": Topic("医生 看病 医学 健康 护士 hospital", "家居 科技 运动", "养生"),
    "侦探": Topic("推理 破案 悬疑 detective", "电影 城市 游戏", "警察 剧本杀 法律 间谍"),
    "电影": Topic("影视 电视剧 追剧 movie film", "动漫 音乐 童话"),
    "动漫": Topic("动画 动画片 卡通 漫画 二次元 anime cartoon", "童年 电影 游戏 童话"),
    "音乐": Topic("歌曲 唱歌 ktv music", "派对 电影 国风", "乐队 舞蹈 演唱会"),
}
