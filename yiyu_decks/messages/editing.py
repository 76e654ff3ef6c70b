"""Why a file cannot be written into, and what a converted one leaves behind."""

# fmt: off
TEXTS = {
    "starter": ("The built-in starter deck", "内置的入门牌组"),
    "starter_instead": ("Make a deck of your own with `yiyu-decks new ID`, and name that.", "请先用 `yiyu-decks new ID` 新建自己的牌组，再对它操作。"),
    "stdin": ("Standard input", "标准输入"),
    "stdin_instead": ("Bring the words into a deck with `yiyu-decks import -`, and name that.", "请先用 `yiyu-decks import -` 把词语导入牌组，再对它操作。"),
    "frame": ("A DataFrame", "DataFrame "),
    "frame_instead": ("Save it as an xlsx or csv file, and name that.", "请先把它存成 xlsx 或 csv 文件，再对那个文件操作。"),
    "built": ("A built deck.json", "已生成的 deck.json "),
    "built_instead": ("Name the word sheet or deck folder that it was built from.", "请改用生成它的词表或牌组文件夹。"),
    "format": ("only xlsx and csv tables can be written into, and this file is {format}", "只能写入 xlsx 和 csv 表格，而这个文件是 {format}"),
    "shape": ("its words do not stand one to a row, with a column for each field", "其中的词语不是一行一个、每项内容各占一列"),
    "pictures": ("the workbook holds pictures", "工作簿里有图片"),
    "macros": ("the workbook holds macros", "工作簿里有宏"),
    "protected": ("the sheet is protected or signed", "工作表受保护或带有数字签名"),
    "unusual": ("the file is stored in an unusual way, which writing might damage", "文件的存储方式不常见，写入可能会损坏它"),
    "encoding": ("its encoding, {encoding}, cannot hold “{text}”", "它的编码 {encoding} 存不了“{text}”"),
    "formula": ("a spreadsheet program would take “{text}” in a csv file for a formula", "表格软件会把 csv 文件里的“{text}”当成公式"),
    "insert": ("a row would have to be inserted at row {row}, which would upset formulas, merged cells or the like", "需要在第 {row} 行插入新行，而这会打乱公式、合并单元格等内容"),
    "room": ("there is no free place for the new cells", "没有空位可以放新的单元格"),
    "misread": ("“{word}” would not be read back as it should be", "写入后“{word}”会被读错"),
    "lost_column": ("column {column}", "{column} 列"),
    "lost_sheet": ("the sheet {sheet}", "工作表 {sheet}"),
    "lost_name": ("the sheet's name {sheet}", "工作表的名称 {sheet}"),
    "lost_text": ("“{text}”", "“{text}”"),
    "lost_look": ("any formatting, formulas, comments, pictures and macros", "原有的格式、公式、批注、图片和宏"),
}
