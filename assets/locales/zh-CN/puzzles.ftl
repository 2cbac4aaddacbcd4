puzzle-daily = 每日一题
puzzle-daily-text = 每天一题，人人相同。
puzzle-to-play = { COLOUR($side) }先
puzzle-about = 题型：{ $theme }
puzzle-difficulty = 难度
puzzle-your-rating = 你的等级分
puzzle-rating-is-new = 刚开始时等级分变动很大。
puzzle-unrated = 这题做过，不再计分。

task-win = { $moves } 手胜
task-fours = { $moves } 手胜（VCF）
task-threats = { $moves } 手胜（VCT）
task-only-defence = 找出唯一防点
task-defend = 找出防点
task-fours-short = { $moves } 手胜（VCF）
task-threats-short = { $moves } 手胜（VCT）
task-defend-text = { $count ->
    [1] { $side }有杀，只有一点防得住。
   *[other] { $side }有杀。防点有 { $count } 个，下出一个就行。
}

puzzle-solved = 做对了
puzzle-cannot-block = { $point } 是{ $side }的禁手（{ $foul }），不能挡。
puzzle-not-counted = 不出错、不看提示地做对一次，才算解出。
puzzle-also-holds = 下 { $points } 也防得住。
puzzle-right = { $moves ->
    [1] 好棋。{ $side }应在 { $point }，现在连五吧。
   *[other] 好棋。{ $side }应在 { $point }，还有 { $moves } 手胜。
}
puzzle-quicker = { $moves ->
    [1] 再试一次：现在就能连五。
   *[other] 再试一次：这里有 { $moves } 手胜。
}
puzzle-unproved = 这手不错，但还算不清必胜。再找一手更干脆的。
puzzle-no-five = 这手没有连成五子。
puzzle-wrong = 这手不对
puzzle-solution = 正解
puzzle-defend-at = 防点在 { $points }，其他下法都会输。
item-show-solution = 看正解
item-step-through = 一手一手看
item-play-it = 自己下一遍
item-skip-puzzle = 跳过（算做错）

puzzles-solved = 已做对 { $count }/{ $total }
puzzles-choose = 选题
puzzles-theme = 题型
puzzles-any-theme = 不限
puzzles-any-theme-text = 有攻有防，像实战一样。按空格列出全部题型。
puzzles-any-rule = 不限
puzzles-any-rule-text = 教程里已经学过的规则。
puzzles-any-band = 按等级分
puzzles-any-band-text = 等级分高了题就变难，低了就变容易。
puzzles-band-text = 不管等级分高低，只出这个难度的题。
puzzles-start = 开始做题
puzzles-start-text = 一题接一题地做。
puzzles-list = 从列表里挑
puzzles-list-text = 从易到难，自己挑一题。
puzzles-course = 入门教程
puzzles-course-text = 边下边学规则和取胜的棋形。
puzzles-none = 没有这样的题，换个条件试试。
puzzles-all-solved = 这些题你都做对了。
puzzles-fouls-first = 会先教你禁手。
puzzles-type-number = 输入题号可以直接跳过去。
does-easier-harder = 更易或更难

puzzle-band-beginner = 入门
puzzle-band-easy = 初级
puzzle-band-medium = 中级
puzzle-band-hard = 高级
puzzle-band-expert = 高手

puzzle-theme-five = 连五
puzzle-theme-five-text = 找到自己的四，一手连五。
puzzle-theme-block-four = 挡住冲四
puzzle-theme-block-four-text = 对方差一子就连五，找到那一点。
puzzle-theme-open-four = 活四
puzzle-theme-open-four-text = 做出两头都能连五的四。
puzzle-theme-block-three = 挡住活三
puzzle-theme-block-three-text = 及时挡住活三，还要挡对方向。
puzzle-theme-double-four = 双四
puzzle-theme-double-four-text = 一子做成两个四，对方只能挡一个。
puzzle-theme-four-three = 四三
puzzle-theme-four-three-text = 一子同时做成冲四和活三。
puzzle-theme-double-three = 双活三
puzzle-theme-double-three-text = 一子同时做成两个活三。
puzzle-theme-continuous-fours = 连续冲四 VCF
puzzle-theme-continuous-fours-text = 手手冲四，一直冲到取胜。
puzzle-theme-continuous-threats = 连续进攻 VCT
puzzle-theme-continuous-threats-text = 用活三和冲四步步紧逼，直到取胜。
puzzle-theme-only-defence = 唯一防点
puzzle-theme-only-defence-text = 看着能防的点不少，防得住的只有一个。
puzzle-theme-forced-foul = 抓禁手
puzzle-theme-forced-foul-text = 连珠里，冲一个{ $first }因为禁手而挡不了的四。

puzzle-lesson-five = 你已有四子相连，一头还空着。像这样只有一点能连五的四叫冲四。下在那一点就赢了。
puzzle-lesson-block-four = { $side }一条线上已有四子，中间空着一点，这也是冲四。快挡在空处，不然就连五了。
puzzle-lesson-open-four = 你有三子相连，两头都空着，这叫活三。把它做成活四，{ $side }就只挡得住一头。
puzzle-lesson-double-four = 找出同时做成两个四的那一点，{ $side }只能挡住一个。
puzzle-lesson-four-three = 找出同时做成冲四和活三的那一点。{ $side }只能挡四，你的活三就成了活四。
puzzle-lesson-double-three = 找出同时做成两个活三的那一点。{ $side }挡住一个，另一个就成活四。
puzzle-lesson-continuous-fours = 每次冲四，{ $side }都只能挡。连续冲下去，直到做成四三。这叫 VCF。
puzzle-lesson-continuous-threats = 活三也是先手，{ $side }不能不应。从活三起连续进攻，直到一子做成两个威胁。这叫 VCT。
