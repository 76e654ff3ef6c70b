"""Text in the files that we write for designers. A | parts the cells of a row."""

# fmt: off
TEXTS = {
    "help_headers": ("Column|What to put in it|Example", "列|怎么填|例子"),
    "word": ("The answer, one a row. The only column that must be filled. Ten words make a card.|长颈鹿", "答案，一行一个。只有这一列必填。十个词凑成一张卡。|长颈鹿"),
    "category": ("The hint printed beside the word. It should not share a character with the word.|动物", "印在词旁边的提示，最好不要和词语有相同的字。|动物"),
    "method": ("The methods that the word suits, one or several. Empty means any.|绘画、动作", "适合的表演方式，可填多个；留空表示都行。|绘画、动作"),
    "difficulty": ("1 to 3, or 易, 中, 难. Dealing evens it out between cards.|2", "1 到 3，或 易、中、难。发牌时会让每张卡难度相当。|2"),
    "forbidden": ("Further characters or words banned in a 语言 clue, separated by 、. The word's own are banned anyway.|脖子、高", "语言提示里额外不许说的字或词，用顿号隔开。词语本身的字不用填。|脖子、高"),
    "pinyin": ("Only where the automatic reading is wrong. Tone marks or tone numbers.|chang2 jing3 lu4", "自动注音不对时才填，用声调符号或数字都行。|chang2 jing3 lu4"),
    "synonyms": ("Other answers that count.|瞌睡、犯困", "也算对的其他答案。|瞌睡、犯困"),
    "card": ("Pins the word to a card.|17", "把词固定在某张卡上。|17"),
    "face": ("Pins it to face A or B.|A", "固定在 A 面或 B 面。|A"),
    "row": ("Pins it to a row: 1 绘画, 2 动作, 3 语言, 4 唇语, 5 抢答.|3", "固定在某一行：1 绘画，2 动作，3 语言，4 唇语，5 抢答。|3"),
    "next": ("Put your own words on the first sheet, save, and run: yiyu-decks build", "在第一个工作表里填上你自己的词，保存后运行：yiyu-decks build"),
    "finding_headers": ("Severity|Code|File|Sheet|Cell|Problem|Fix", "级别|代码|文件|工作表|单元格|问题|改法"),
    "deck_toml": (
        'format = {format}\nname = "{name}"\n\n# To use a setting, remove the # before it.\n# author = ""\n# strictness = "sound"    # chars, tone, sound, fuzzy\n# theme = "classic"       # classic, ink-saver, large-print\n# script = "auto"         # auto, simplified, traditional, traditional-zhuyin\n\n[print]\n# paper = "a4"            # a4, letter, a3\n# card = "poker"          # poker, bridge, mini, tarot, or such as "60x90"\n',
        'format = {format}\nname = "{name}"\n\n# 要启用某项设置，删掉它前面的 #。\n# author = ""\n# strictness = "sound"    # 谐音尺度：chars、tone、sound、fuzzy\n# theme = "classic"       # classic 经典、ink-saver 省墨、large-print 大字\n# script = "auto"         # auto 照原样、simplified 简体、traditional 繁体、traditional-zhuyin 繁体加注音\n\n[print]\n# paper = "a4"            # a4、letter、a3\n# card = "poker"          # poker、bridge、mini、tarot，或如 "60x90"\n',
    ),
}
