database-bad-gzip = the gzipped file is damaged or cut short
database-too-long = more than the limit of { $limit } games or other items
database-too-deep = elements nest deeper than the limit of { $limit }
database-empty = the database holds no games
database-cut-short = the file breaks off after game { $games }: the games up to there are read
database-damaged-text = some bytes are not { $name } text, so a few letters are lost
database-faulty = { $count ->
    [one] game { $first } cannot be read: { $cause }
   *[other] { $count } games cannot be read; the first is game { $first }: { $cause }
}
database-odd-opening = of the swaps and offers "{ $text }", what makes no sense is left out
