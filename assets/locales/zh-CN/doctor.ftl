doctor-online = 联机对弈：{ $built ->
        [yes] 已包含
       *[no] 此版本未包含
    }
doctor-engine = 引擎：向量指令 { $path }，{ $cores } 个核心
doctor-terminal = 终端：{ $width }x{ $height }
doctor-no-terminal = 终端：未知，因为输出被重定向或 TERM 为 dumb
doctor-colours = 颜色：{ $depth ->
        [none] 无
        [full] 真彩色
       *[other] { $depth } 色
    }
doctor-pictures = 图片：{ $kind ->
        [kitty] Kitty
        [sixel] Sixel
        [none] 没有确知可用的方式，棋盘用字符绘制
        [silent] 终端没有应答
        [multiplexer] 在 tmux、screen 或 Zellij 中不显示
        [off] 不显示，因为已关闭
        [plain] 不显示，因为处于 ASCII 模式或颜色太少
       *[unknown] 未知；请直接在终端中运行，不要接管道或文件
    }
doctor-variables = 环境变量：{ $list }
doctor-settings = 设置文件夹：{ $folder }
doctor-games = 对局文件夹：{ $folder }
doctor-paste = 报告问题时，请把以上内容全部贴进报告。
doctor-trouble = 问题：{ $text }
