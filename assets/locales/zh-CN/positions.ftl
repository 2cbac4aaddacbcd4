positions-damaged = 局面库已损坏，对局和研究不受影响。要重新开始，请运行“wuziqi positions forget”。（{ $file }）
positions-newer = 局面库由更新版本的 wuziqi 写入，本版本不会改动它。（{ $file }）
positions-unusable = 现在无法记住局面：{ $cause }。（{ $file }）
