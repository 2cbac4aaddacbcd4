database-bad-gzip = gzip 压缩文件已损坏或不完整
database-too-long = 对局或其他条目超过上限 { $limit }
database-too-deep = 元素嵌套超过上限 { $limit } 层
database-empty = 数据库中没有对局
database-cut-short = 文件在第 { $games } 局之后中断：已读入此前的对局
database-damaged-text = 有些字节不是 { $name } 文本，个别字符已丢失
database-faulty = 有 { $count } 局无法读取，首先是第 { $first } 局：{ $cause }
database-odd-opening = 交换与打点“{ $text }”中无法理解的部分已略去
