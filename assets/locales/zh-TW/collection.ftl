database-bad-gzip = gzip 壓縮檔已損毀或不完整
database-too-long = 對局或其他項目超過上限 { $limit }
database-too-deep = 元素巢狀超過上限 { $limit } 層
database-empty = 資料庫中沒有對局
database-cut-short = 檔案在第 { $games } 局之後中斷：已讀入此前的對局
database-damaged-text = 有些位元組不是 { $name } 文字，個別字元已遺失
database-faulty = 有 { $count } 局無法讀取，首先是第 { $first } 局：{ $cause }
database-odd-opening = 交換與打點「{ $text }」中無法理解的部分已略去
