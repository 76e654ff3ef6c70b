"""What we ask of a language model, and what we tell the user about asking."""

# fmt: off
TEXTS = {
    "game": (
        "I am making cards for 一愚惊人, a Chinese party game in which one player conveys a word and the others guess it.",
        "我在给聚会猜词游戏《一愚惊人》做卡牌：一个人表达词语，其他人来猜。",
    ),
    "write": ("Please write {count} new words or phrases, in {script} Chinese.", "请用{script}中文写 {count} 个新的词语或短语。"),
    "simplified": ("simplified", "简体"),
    "traditional": ("traditional", "繁体"),
    "topic": ("The topic is: {topic}", "话题：{topic}"),
    "alike": ("They should be on the same subject as these: {words}", "题材要和这些词相近：{words}"),
    "everyday": ("Take them from all parts of everyday life.", "从日常生活的各个方面选词。"),
    "children": ("A seven-year-old must know every one.", "每个词都要是七岁孩子知道的。"),
    "methods": ("By method, I need: {needed}.", "各方式需要：{needed}。"),
    "difficulties": ("By difficulty, I need: {needed}.", "各难度需要：{needed}。"),
    "difficulty": ("{count} of difficulty {level}", "{count} 个难度 {level}"),
    "choice": (
        "Choose words that most people know and that are fun to guess. Use no rare characters, and nothing cruel, political or about a living private person. No two may be nearly the same (熊猫 and 大熊猫).",
        "选多数人知道、猜起来有趣的词。不要生僻字，不要残忍、涉及政治或在世普通人的内容。词与词不能近乎重复（如“熊猫”和“大熊猫”）。",
    ),
    "label": (
        "Please label each of these {count} words. Copy each word exactly, and add no others. Leave out any that you do not know.\n{words}",
        "请标注下面这 {count} 个词。词语照抄，不要改动，也不要添加别的词；不认识的就略过。\n{words}",
    ),
    "columns": (
        "The columns:\n"
        "- 类别 is printed as a hint, so it must share no character with the word. Take it from this list: {categories}\n"
        "- 方式 is every method that really suits the word, parted by 、. 绘画: a thing that can be drawn, of at most {longest[0]} characters. 动作: an action that can be mimed, at most {longest[1]}. 语言: described in speech, at most {longest[2]}. 唇语: mouthed in silence, at most {longest[3]}. 抢答: everyone races to guess it, at most {longest[4]}.\n"
        "- 难度 is 1 (easy), 2 (medium) or 3 (hard).\n"
        "- 禁字 is the three Chinese words that a describer would reach for first, parted by 、. None may be the category, or share a character with the word. For 熊猫 they are 竹子、国宝、黑白.\n"
        "- 释义 is a short English gloss, with no commas.",
        "各列的要求：\n"
        "- 类别：会印在卡上当提示，所以不能和词语有相同的字。只能从这些里选：{categories}\n"
        "- 方式：写出所有真正适合的方式，用顿号隔开。绘画是画得出的东西，最多 {longest[0]} 个字；动作是演得出的动作，最多 {longest[1]} 个字；语言是用话来描述，最多 {longest[2]} 个字；唇语是只做口型，最多 {longest[3]} 个字；抢答是大家抢着猜，最多 {longest[4]} 个字。\n"
        "- 难度：1（容易）、2（中等）或 3（难）。\n"
        "- 禁字：描述这个词时最先想到的三个词，用顿号隔开；不能是类别，也不能和词语有相同的字。比如“熊猫”的禁字是竹子、国宝、黑白。\n"
        "- 释义：简短的英文释义，不带逗号。",
    ),
    "avoid": ("Do not use these words, or any that are nearly the same: {words}", "不要用这些词，也不要用和它们近乎相同的词：{words}"),
    "format": (
        "Answer with one CSV table in a code block, a word on each line, with no numbering. Its first line must be exactly:\n{header}",
        "请在一个代码块里用 CSV 表格回答，每行一个词，不要编号。第一行必须是：\n{header}",
    ),

    "bring_back": (
        "Paste the request into any chat assistant. Save its whole answer as answer.txt (Notepad will do), and run:\n  yiyu-decks import answer.txt --deck {deck}\nOr pipe the answer into:\n  yiyu-decks import - --deck {deck}",
        "把上面的请求粘贴给任意聊天助手，把它的回答整个存成 answer.txt（用记事本就行），然后运行：\n  yiyu-decks import answer.txt --deck {deck}\n也可以用管道把回答交给：\n  yiyu-decks import - --deck {deck}",
    ),
    "sending_suggest": (
        "Asking {model} at {host} for {count:,} words. It is sent the topic, and some words of this deck and of those that it must not repeat.",
        "正在向 {host} 的 {model} 要 {count:,} 个词。发送的内容：话题，以及这个卡组和要避开的卡组里的部分词语。",
    ),
    "sending_label": (
        "Asking {model} at {host} for labels. It is sent only the {count:,} words that neither the sheet nor the bank knows.",
        "正在请 {host} 的 {model} 标注。只发送词表和词库都不认识的 {count:,} 个词。",
    ),
    "alone": ("--prompt only prints a request, so it cannot go with --model, --write or --convert.", "--prompt 只打印请求，不能和 --model、--write 或 --convert 一起用。"),
    "said": (" It said: “{text}”", "对方说：“{text}”"),
    "wait": ("Wait {seconds:,} seconds", "请等 {seconds:,} 秒"),
    "wait_a_while": ("Wait a minute", "请等一分钟"),

    "fault_characters": ("it holds characters that a card cannot print", "含有卡上印不了的字符"),
    "fault_values": ("its category, method or difficulty is not one of ours", "类别、方式或难度不在可选范围里"),
    "fault_repeat": ("it repeats, or nearly repeats, a word of this deck or another", "和这个卡组或别的卡组里的词重复或近乎重复"),
    "fault_rare": ("it has a rare character", "含有生僻字"),
    "fault_reading": ("its reading is in doubt", "读音拿不准"),
    "fault_hint": ("its hint gives it away", "提示会泄露答案"),
    "fault_bans": ("it has no usable bans", "没有可用的禁字"),
    "fault_long": ("it is too long for its method", "对它的方式来说太长"),
    "fault_lips": ("it looks like another word on the lips", "口型和别的词一样"),
    "fault_difficulty": ("it is not of the difficulty that was asked for", "不是要的难度"),
    "fault_method": ("no more words were wanted for its method", "它的方式不需要更多的词"),
}
