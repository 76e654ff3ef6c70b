"""Help for the commands and their options."""

from yiyu_decks.messages import targets, themes
from yiyu_decks.messages.game import FLAG_HELP

_THEME_NAMES = "、".join(chinese for _, chinese in themes.TEXTS.values())
_TARGETS_EN = "\n".join(f"  {name:<12} {english}" for name, (english, _) in targets.TEXTS.items())
_TARGETS_ZH = "\n".join(f"  {name:<12} {chinese}" for name, (_, chinese) in targets.TEXTS.items())

# fmt: off
TEXTS = {
    "usage": ("Usage: ", "用法："),
    "options": ("Options", "选项"),
    "commands": ("Commands", "命令"),
    "usage_error": ("{usage}\nTry '{command} --help' for help.\n\nError: {text}", "{usage}\n运行“{command} --help”查看帮助。\n\n错误：{text}"),
    "no_such_option": ("There is no option {name}.", "没有 {name} 这个选项。"),
    "missing": ("{name} is missing.", "缺少 {name}。"),
    "invalid": ("{name} has an invalid value. ", "{name} 的值不对。"),
    "choices": (" Choose from {choices}.", "可选：{choices}。"),
    "bad_offset": ("{value} is not two numbers of millimetres between -10 and 10, such as 1.5,-0.5.", "“{value}”应是两个 -10 到 10 之间的毫米数，例如 1.5,-0.5。"),
    "bad_cards": ("{value} is not a list of card numbers, such as 3,17-20.", "“{value}”应是卡号，例如 3,17-20。"),
    "both_fronts": ("--terminal cannot go with --web, --lan, --port or --address.", "--terminal 不能和 --web、--lan、--port、--address 一起用。"),
    "bad_port": ("--port must be from 0 to 65535.", "--port 应在 0 到 65535 之间。"),
    "bad_word": ("WORD holds no character.", "WORD 里没有字。"),
    "bad_pinyin": ("{value} does not fit {word}: give one syllable for each character.", "拼音“{value}”和“{word}”对不上：请每个字写一个音节。"),
    "yiyu-decks": (
        "Turn a word list into cards and a game of 一愚惊人.\n\nTry it with the starter deck:\n  yiyu-decks build\n  yiyu-decks play",
        "把词表变成《一愚惊人》的卡牌，当晚就能开玩。\n\n先用基础包试试：\n  yiyu-decks build\n  yiyu-decks play",
    ),
    "build": (
        "Check word lists and make printable cards and a game.\n\nA PATH is a deck folder or one word file, which is never changed. With no\nPATH: every deck in sources/, or else the starter deck.\nWrites DIR/<id>/cards.pdf, DIR/<id>/deck.json and DIR/play.pyz.\n\n  yiyu-decks build words.xlsx --paper letter",
        "检查词表，生成可打印的卡牌和游戏。\n\nPATH 是卡组文件夹或一个词表文件，词表不会被改动。\n不写 PATH 时生成 sources/ 里的全部卡组；没有则生成基础包。\n输出 DIR/<id>/cards.pdf、DIR/<id>/deck.json 和 DIR/play.pyz。\n\n  yiyu-decks build 词表.xlsx",
    ),
    "play": (
        "Play built decks, in teams, as a duel or against a host.\n\nA DECK is an id, a deck.json or a folder of built decks; several are mixed.\nWith no DECK: all of them. It asks for what it was not told, and saves after\nevery action.\n\n  yiyu-decks play --mode duel --players Ann,Bo,Cy",
        "用生成好的卡组开玩：组队竞技、单挑或挑战主持人。\n\nDECK 是卡组 id、deck.json 或存放卡组的文件夹，写多个就混着玩；不写则全用。\n没给的设置会逐个询问，每一步都自动存档。\n\n  yiyu-decks play --mode duel --players 小明,小红,小刚",
    ),
    "new": (
        "Start a deck from a template workbook.\n\nMakes sources/ID/ with words.xlsx and deck.toml.\n\n  yiyu-decks new animals",
        "用表格模板新建一个卡组。\n\n生成 sources/ID/，内有 words.xlsx 和 deck.toml。\n\n  yiyu-decks new 动物园",
    ),
    "import": (
        "Read any word list into a deck, and say how it was read.\n\nReads xlsx, xls, ods, csv, tsv, txt, Markdown, docx and JSON; - is standard\ninput. New words go into a new workbook in sources/ID/; the files that are\nthere already stay as they are.\n\n  yiyu-decks import list.txt --deck animals --dry-run",
        "把任意词表导入卡组，并说明是怎么读的。\n\n支持 xlsx、xls、ods、csv、tsv、txt、Markdown、docx 和 JSON；- 表示标准输入。\n新词写入 sources/ID/ 里的一个新表格，原有文件保持不动。\n\n  yiyu-decks import 词表.txt --deck 动物园 --dry-run",
    ),
    "validate": (
        "Check word lists or a deck.json, and name each cell to fix.\n\nWrites nothing, apart from the report if you ask for one.\n\n  yiyu-decks validate words.xlsx --report checked.xlsx",
        "检查词表或 deck.json，指出要改的单元格。\n\n除了 --report 指定的批注表格，不写任何文件。\n\n  yiyu-decks validate 词表.xlsx --report 批注.xlsx",
    ),
    "export": (
        f"Write a deck for a home printer, a card factory or a virtual table.\n\n{_TARGETS_EN}\n\n  yiyu-decks export --target home --cards 3,17-20",
        f"导出给家用打印机、印厂或虚拟桌面用的文件。\n\n{_TARGETS_ZH}\n\n  yiyu-decks export --target home --cards 3,17-20",
    ),
    "clue": (
        "Referee one 语言 clue.\n\nExits 0 if it is legal and 1 if it is a foul.\n\n  yiyu-decks clue 保释 二，用钱放出狱",
        "裁判一条语言提示是否犯规。\n\n合规时退出码为 0，犯规为 1。\n\n  yiyu-decks clue 保释 二，用钱放出狱",
    ),
    "preview": (
        "See every card in a browser, live as you save.\n\nShows findings beside their cards. You can also drop a spreadsheet on the page\nand download its PDF.\n\n  yiyu-decks preview words.xlsx",
        "在浏览器里实时预览每张卡，保存即更新。\n\n问题就标在卡的旁边。也可以把表格直接拖到页面上，下载 PDF。\n\n  yiyu-decks preview 词表.xlsx",
    ),
    "stats": (
        "Show a deck's balance, and how its words fared in play.\n\nReads the play logs in build/play-logs, and any that friends send back.\n\n  yiyu-decks stats --logs from-friends --suggest rated.xlsx",
        "统计卡组是否均衡，以及每个词的试玩表现。\n\n会读取 build/play-logs 里的游戏记录，也可以加上朋友发回来的。\n\n  yiyu-decks stats --logs 朋友的记录 --suggest 建议难度.xlsx",
    ),
    "completion": (
        "Print a script that makes Tab complete commands.\n\n  eval \"$(yiyu-decks completion bash)\"",
        "输出让 Tab 键补全命令的脚本。\n\n  eval \"$(yiyu-decks completion bash)\"",
    ),
    "option_logs": ("A play log or a folder of them; may be repeated.", "游戏记录文件或所在文件夹，可写多次。"),
    "option_suggest": ("Write the words to a new workbook with suggested difficulties.", "把词表连同建议难度写入一个新表格。"),
    "option_help": ("Show this help.", "显示帮助。"),
    "option_version": ("Show the version.", "显示版本。"),
    "option_lang": ("The language of messages.", "提示信息的语言。"),
    "option_json": ("Print one JSON document, with every finding.", "输出一份 JSON，包含全部问题。"),
    "option_strict": ("Fail on warnings too.", "有警告也算不通过。"),
    "option_out": ("The output folder; build by default.", "输出文件夹，默认 build。"),
    "option_against": ("Also look for repeats in this deck; starter is the base box.", "同时和这个卡组查重；starter 即基础包。"),
    "option_redeal": ("Ignore deck.lock and deal afresh.", "不理会 deck.lock，重新发牌。"),
    "option_report": ("Write a copy of the words with faulty cells marked.", "另存一份词表，给有问题的单元格上色并批注。"),
    "option_deck": ("The deck to import into; by default, the file's name.", "导入到哪个卡组，默认用文件名。"),
    "option_dry_run": ("Only say how the file reads.", "只说明读到了什么，不写文件。"),
    "option_column": ("The column of words: its header, letter or number.", "词语在哪一列：表头、列字母或列号。"),
    "option_sheet": ("Read only this sheet; may be repeated.", "只读这个工作表，可写多次。"),
    "option_encoding": ("The text's encoding, such as utf-8, gbk or big5.", "文本编码，如 utf-8、gbk、big5。"),
    "option_shape": ("table: a word a row; list, pairs: every cell is a word; lines: every line is; columns, rows: a category each; grid: a card face a row.", "table 一行一词；list、pairs 每格都是词；lines 每行都是一个词；columns、rows 每列或每行一个类别；grid 一行一个卡面。"),
    "option_keep_as_typed": ("Keep notes and variants as part of the word.", "括号注释和异写照原样留在词里。"),
    "option_paper": ("The paper; a4 by default.", "纸张，默认 a4。"),
    "option_card": ("poker (default), bridge, mini, tarot, or WxH in mm.", "卡牌尺寸：poker（默认）、bridge、mini、tarot，或 宽x高（毫米）。"),
    "option_flip": ("The edge that the printer flips on; long by default.", "双面打印沿哪条边翻转，默认长边。"),
    "option_offset": ("Move the backs right and up, in mm.", "把背面向右、向上平移的毫米数。"),
    "option_marks": ("Crop marks (default), full cutting lines, or none.", "裁切角线（默认）、通长裁切线或不画。"),
    "option_split": ("Fronts and backs as separate files.", "正面和背面分成两个文件。"),
    "option_theme": ("The look of the cards.", f"卡面主题：{_THEME_NAMES}。"),
    "option_target": ("What to write.", "导出成什么。"),
    "option_outlines": ("Turn text into outlines.", "文字转曲。"),
    "option_dpi": ("png: the resolution; 300 by default.", "png 的分辨率，默认 300。"),
    "option_thickness": ("kit: one card's thickness in mm; 0.32 by default.", "kit：单张卡的厚度（毫米），默认 0.32。"),
    "option_url": ("tts: where you will host the sheets, for online play.", "tts：联机时图片所在的网址。"),
    "option_cards": ("Only these cards.", "只导出这些卡。"),
    "option_changed": ("Only the cards that the last change touched.", "只导出最近一次有改动的卡。"),
    "option_forbidden": ("Further banned characters or words.", "额外的禁字或禁词。"),
    "option_pinyin": ("The word's reading, if ours is wrong.", "指定词语的读音。"),
    "option_category": ("The word's category, which helps with names.", "词语的类别，有助于读对人名地名。"),
    "option_mode": ("Teams, a duel, or challenge the host.", "组队竞技、单挑或挑战主持人。"),
    "option_players": ("Team or player names; the host comes first.", "队名或玩家名；主持人写在最前。"),
    "option_seed": ("The same seed gives the same dice and cards.", "种子相同，骰子和牌序就相同。"),
    "option_resume": ("Go on with the last game.", "继续上一局。"),
    "option_terminal": ("Play in this terminal.", "在终端里玩。"),
    "option_web": ("Play in a browser; the default where there is a desktop.", "在浏览器里玩；有桌面环境时默认如此。"),
    "option_lan": ("Also let phones on this Wi-Fi join by a QR code.", "让同一 Wi-Fi 下的手机扫码加入。"),
    "option_port": ("The port to serve on; by default the first free one.", "使用的端口，默认自动找一个空闲的。"),
    **FLAG_HELP,
    "option_address": ("This computer's address for phones, if --lan picks the wrong one.", "--lan 选错网卡时，指定手机访问本机用的 IP。"),
}
