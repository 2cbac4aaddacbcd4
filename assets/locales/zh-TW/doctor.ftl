doctor-online = 連線對弈：{ $built ->
        [yes] 已包含
       *[no] 此版本未包含
    }
doctor-engine = 引擎：向量指令 { $path }，{ $cores } 個核心
doctor-terminal = 終端機：{ $width }x{ $height }
doctor-no-terminal = 終端機：未知，因為輸出被重新導向或 TERM 為 dumb
doctor-colours = 色彩：{ $depth ->
        [none] 無
        [full] 全彩
       *[other] { $depth } 色
    }
doctor-pictures = 圖片：{ $kind ->
        [kitty] Kitty
        [sixel] Sixel
        [none] 沒有確知可用的方式，棋盤以字元繪製
        [silent] 終端機沒有回應
        [multiplexer] 在 tmux、screen 或 Zellij 中不顯示
        [off] 不顯示，因為已關閉
        [plain] 不顯示，因為處於 ASCII 模式或色彩太少
       *[unknown] 未知；請直接在終端機中執行，不要接管線或檔案
    }
doctor-variables = 環境變數：{ $list }
doctor-settings = 設定資料夾：{ $folder }
doctor-games = 對局資料夾：{ $folder }
doctor-paste = 回報問題時，請把以上內容全部貼進報告。
doctor-trouble = 問題：{ $text }
