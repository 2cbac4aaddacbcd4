positions-damaged = 局面庫已損毀，對局和研究不受影響。要重新開始，請執行「wuziqi positions forget」。（{ $file }）
positions-newer = 局面庫由較新版本的 wuziqi 寫入，本版本不會更動它。（{ $file }）
positions-unusable = 現在無法記住局面：{ $cause }。（{ $file }）
