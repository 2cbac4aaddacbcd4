doctor-online = 連線對弈：{ $built ->
        [yes] 已包含
       *[no] 此版本未包含
    }
doctor-engine = 引擎：向量指令 { $path }，{ $cores } 個核心
doctor-terminal = 終端機：{ $width }x{ $height }
doctor-no-terminal = 終端機：沒有能顯示棋局的終端機
doctor-colours = 色彩：{ $depth ->
        [none] 無
        [full] 全彩
       *[other] { $depth } 色
    }
doctor-pictures = 圖片：{ $kind ->
        [kitty] Kitty
        [sixel] Sixel
        [none] 不支援，棋盤以字元繪製
        [silent] 終端機沒有回應
        [unasked] 在 tmux 或 screen 中、ASCII 模式下或不超過 16 色時不顯示
       *[unknown] 未知；請直接在終端機中執行，不要接管線或檔案
    }
doctor-variables = 環境變數：{ $list }
doctor-settings = 設定：{ $folder }
doctor-games = 對局與進度：{ $folder }
doctor-trouble = 問題：{ $text }
