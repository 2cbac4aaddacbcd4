puzzle-daily = 每日一題
puzzle-daily-text = 每天一題，人人相同。
puzzle-to-play = { COLOUR($side) }先
puzzle-about = 題型：{ $theme }
puzzle-difficulty = 難度
puzzle-your-rating = 你的等級分
puzzle-rating-is-new = 剛開始時等級分變動很大。
puzzle-unrated = 這題做過，不再計分。

task-win = { $moves } 手勝
task-fours = { $moves } 手勝（VCF）
task-threats = { $moves } 手勝（VCT）
task-only-defence = 找出唯一防點
task-defend = 找出防點
task-fours-short = { $moves } 手勝（VCF）
task-threats-short = { $moves } 手勝（VCT）
task-defend-text = { $count ->
    [1] { $side }有殺，只有一點防得住。
   *[other] { $side }有殺。防點有 { $count } 個，下出一個就行。
}

puzzle-solved = 做對了
puzzle-cannot-block = { $point } 是{ $side }的禁手（{ $foul }），不能擋。
puzzle-not-counted = 不出錯、不看提示地做對一次，才算解出。
puzzle-also-holds = 下 { $points } 也防得住。
puzzle-right = { $moves ->
    [1] 好棋。{ $side }應在 { $point }，現在連五吧。
   *[other] 好棋。{ $side }應在 { $point }，還有 { $moves } 手勝。
}
puzzle-quicker = { $moves ->
    [1] 再試一次：現在就能連五。
   *[other] 再試一次：這裡有 { $moves } 手勝。
}
puzzle-unproved = 這手不錯，但還算不清必勝。再找一手更乾脆的。
puzzle-no-five = 這手沒有連成五子。
puzzle-wrong = 這手不對
puzzle-solution = 正解
puzzle-defend-at = 防點在 { $points }，其他下法都會輸。
item-show-solution = 看正解
item-step-through = 一手一手看
item-play-it = 自己下一遍
item-skip-puzzle = 略過（算做錯）

puzzles-solved = 已做對 { $count }/{ $total }
puzzles-choose = 選題
puzzles-theme = 題型
puzzles-any-theme = 不限
puzzles-any-theme-text = 有攻有防，像實戰一樣。按空白鍵列出全部題型。
puzzles-any-rule = 不限
puzzles-any-rule-text = 教學裡已經學過的規則。
puzzles-any-band = 按等級分
puzzles-any-band-text = 等級分高了題就變難，低了就變容易。
puzzles-band-text = 不管等級分高低，只出這個難度的題。
puzzles-start = 開始做題
puzzles-start-text = 一題接一題地做。
puzzles-list = 從清單裡挑
puzzles-list-text = 從易到難，自己挑一題。
puzzles-course = 入門教學
puzzles-course-text = 邊下邊學規則和取勝的棋形。
puzzles-none = 沒有這樣的題，換個條件試試。
puzzles-all-solved = 這些題你都做對了。
puzzles-fouls-first = 會先教你禁手。
puzzles-type-number = 輸入題號可以直接跳過去。
does-easier-harder = 更易或更難

puzzle-band-beginner = 入門
puzzle-band-easy = 初級
puzzle-band-medium = 中級
puzzle-band-hard = 高級
puzzle-band-expert = 高手

puzzle-theme-five = 連五
puzzle-theme-five-text = 找到自己的四，一手連五。
puzzle-theme-block-four = 擋住衝四
puzzle-theme-block-four-text = 對方差一子就連五，找到那一點。
puzzle-theme-open-four = 活四
puzzle-theme-open-four-text = 做出兩頭都能連五的四。
puzzle-theme-block-three = 擋住活三
puzzle-theme-block-three-text = 及時擋住活三，還要擋對方向。
puzzle-theme-double-four = 雙四
puzzle-theme-double-four-text = 一子做成兩個四，對方只能擋一個。
puzzle-theme-four-three = 四三
puzzle-theme-four-three-text = 一子同時做成衝四和活三。
puzzle-theme-double-three = 雙活三
puzzle-theme-double-three-text = 一子同時做成兩個活三。
puzzle-theme-continuous-fours = 連續衝四 VCF
puzzle-theme-continuous-fours-text = 手手衝四，一直衝到取勝。
puzzle-theme-continuous-threats = 連續進攻 VCT
puzzle-theme-continuous-threats-text = 用活三和衝四步步緊逼，直到取勝。
puzzle-theme-only-defence = 唯一防點
puzzle-theme-only-defence-text = 看著能防的點不少，防得住的只有一個。
puzzle-theme-forced-foul = 抓禁手
puzzle-theme-forced-foul-text = 連珠裡，衝一個{ $first }因為禁手而擋不了的四。

puzzle-lesson-five = 你已有四子相連，一頭還空著。像這樣只有一點能連五的四叫衝四。下在那一點就贏了。
puzzle-lesson-block-four = { $side }一條線上已有四子，中間空著一點，這也是衝四。快擋在空處，不然就連五了。
puzzle-lesson-open-four = 你有三子相連，兩頭都空著，這叫活三。把它做成活四，{ $side }就只擋得住一頭。
puzzle-lesson-double-four = 找出同時做成兩個四的那一點，{ $side }只能擋住一個。
puzzle-lesson-four-three = 找出同時做成衝四和活三的那一點。{ $side }只能擋四，你的活三就成了活四。
puzzle-lesson-double-three = 找出同時做成兩個活三的那一點。{ $side }擋住一個，另一個就成活四。
puzzle-lesson-continuous-fours = 每次衝四，{ $side }都只能擋。連續衝下去，直到做成四三。這叫 VCF。
puzzle-lesson-continuous-threats = 活三也是先手，{ $side }不能不應。從活三起連續進攻，直到一子做成兩個威脅。這叫 VCT。
