positions-damaged = The remembered positions are damaged; games and studies are not. To start afresh, run "wuziqi positions forget". ({ $file })
positions-newer = A newer wuziqi has stored the remembered positions, so this one leaves them alone. ({ $file })
positions-unusable = Positions cannot be remembered now: { $cause }. ({ $file })
