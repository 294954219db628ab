<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="ja" sourcelanguage="en">
<context>
    <name>BrowserLink</name>
    <message>
        <source>The desk does not have the result yet. Keep this page open: it is sent by itself.</source>
        <translation>結果はまだ本部に届いていません。自動で送信されますので、このページを開いたままにしてください。</translation>
    </message>
</context>
<context>
    <name>BrowserTable</name>
    <message>
        <source>Press here to start</source>
        <translation>ここを押して開始</translation>
    </message>
</context>
<context>
    <name>FieldReader</name>
    <message>
        <source>text</source>
        <translation>文字列</translation>
    </message>
    <message>
        <source>true or false</source>
        <translation>true か false</translation>
    </message>
    <message>
        <source>a whole number from %1 to %2</source>
        <translation>%1から%2までの整数</translation>
    </message>
    <message>
        <source>a square from a1 to h8</source>
        <translation>a1からh8までのマス</translation>
    </message>
    <message>
        <source>one of %1</source>
        <translation>%1のいずれか</translation>
    </message>
    <message>
        <source>“%1” is “%2”, but must be %3.</source>
        <translation>&quot;%1&quot; が「%2」になっています。%3にしてください。</translation>
    </message>
    <message>
        <source>“%1” is missing.</source>
        <translation>&quot;%1&quot; がありません。</translation>
    </message>
</context>
<context>
    <name>GameWords</name>
    <message>
        <source>Black</source>
        <translation>黒</translation>
    </message>
    <message>
        <source>White</source>
        <translation>白</translation>
    </message>
    <message>
        <source>Club</source>
        <translation>例会</translation>
    </message>
    <message>
        <source>Blitz</source>
        <translation>早打ち</translation>
    </message>
    <message>
        <source>Bullet</source>
        <translation>超早打ち</translation>
    </message>
    <message>
        <source>World championship</source>
        <translation>世界選手権</translation>
    </message>
    <message>
        <source>Japan</source>
        <translation>日本式</translation>
    </message>
    <message>
        <source>Standard start</source>
        <translation>標準配置</translation>
    </message>
    <message>
        <source>Swapped diagonal</source>
        <translation>白黒逆の配置</translation>
    </message>
    <message>
        <source>Classic Reversi</source>
        <translation>旧式リバーシ</translation>
    </message>
    <message>
        <source>%1 lost</source>
        <translation>%1の負け</translation>
    </message>
    <message>
        <source>%1 resigned</source>
        <translation>%1の投了</translation>
    </message>
    <message>
        <source>%1 lost on time</source>
        <translation>%1の時間切れ</translation>
    </message>
    <message>
        <source>%1 lost by a foul</source>
        <translation>%1の反則負け</translation>
    </message>
    <message>
        <source>%1 did not appear</source>
        <translation>%1の不戦敗</translation>
    </message>
    <message>
        <source>%1 lost by the arbiter’s ruling</source>
        <translation>審判の裁定で%1の負け</translation>
    </message>
    <message>
        <source>Draw, %1</source>
        <translation>%1で引き分け</translation>
    </message>
    <message>
        <source>Both lose, %1</source>
        <translation>%1で両者負け</translation>
    </message>
    <message>
        <source>%1 wins</source>
        <translation>%1の勝ち</translation>
    </message>
    <message>
        <source>%1 wins %2</source>
        <translation>%2で%1の勝ち</translation>
    </message>
    <message>
        <source>“%1” is not a square</source>
        <translation>「%1」というマスはありません</translation>
    </message>
    <message>
        <source>%1 is occupied</source>
        <translation>%1にはすでに石があります</translation>
    </message>
    <message>
        <source>%1 flips nothing</source>
        <translation>%1では石を返せません</translation>
    </message>
    <message>
        <source>%1 is outside the centre, which must be filled first</source>
        <translation>%1は中央の外です（先に中央の4マスを埋めます）</translation>
    </message>
    <message>
        <source>%1 comes after the end of the game</source>
        <translation>%1は終局後の手です</translation>
    </message>
    <message>
        <source>Move %1: %2.</source>
        <translation>%1手目：%2。</translation>
    </message>
    <message>
        <source>“%1” is not a time. Write 20:00, 3:00+2 (increment), 1:00d10 (delay) or 10:00y30 (byo-yomi).</source>
        <translation>「%1」は持ち時間として読めません。20:00、3:00+2（加算）、1:00d10（ディレイ）、10:00y30（秒読み）のように入力してください。</translation>
    </message>
</context>
<context>
    <name>HallMessages</name>
    <message>
        <source>The message is not a JSON object.</source>
        <translation>メッセージがJSONオブジェクトではありません。</translation>
    </message>
    <message>
        <source>The message is not of version %1. Desk and table need the same version of Outflank.</source>
        <translation>メッセージのバージョンが%1ではありません。本部と卓では同じバージョンのOutflankを使ってください。</translation>
    </message>
    <message>
        <source>The message is of no known type.</source>
        <translation>メッセージの種類が不明です。</translation>
    </message>
    <message>
        <source>The message is malformed: %1</source>
        <translation>メッセージの形式が正しくありません：%1</translation>
    </message>
</context>
<context>
    <name>HiddenDiscText</name>
    <message>
        <source>Player %1</source>
        <translation>選手%1</translation>
    </message>
    <message>
        <source>Who hides the disc?</source>
        <translation>どちらが石を伏せますか？</translation>
    </message>
    <message>
        <source>%1, hide the disc</source>
        <translation>%1さん、石を伏せてください</translation>
    </message>
    <message>
        <source>%1, which side is up?</source>
        <translation>%1さん、上の面はどちらですか？</translation>
    </message>
    <message>
        <source>Who chose the colour?</source>
        <translation>黒白を選んだのはどちらですか？</translation>
    </message>
    <message>
        <source>%1, which do you take?</source>
        <translation>%1さん、どちらの権利を取りますか？</translation>
    </message>
    <message>
        <source>%1, which colour do you play?</source>
        <translation>%1さん、どちらの色で打ちますか？</translation>
    </message>
    <message>
        <source>%1 wins a draw.</source>
        <translation>引き分けは%1の勝ちです。</translation>
    </message>
    <message>
        <source>The other player wins a draw.</source>
        <translation>引き分けはもう一方の勝ちになります。</translation>
    </message>
    <message>
        <source>%1 was up, so %2 guessed wrong.</source>
        <translation>上は%1でした。%2さんの外れです。</translation>
    </message>
    <message>
        <source>%1 was up, so %2 guessed right.</source>
        <translation>上は%1でした。%2さんの当たりです。</translation>
    </message>
    <message>
        <source>%1 has hidden the disc.</source>
        <translation>%1さんが石を伏せました。</translation>
    </message>
    <message>
        <source>Choose the side that is up, while %1 looks away.</source>
        <translation>%1さんに見えないように、上にする面を選んでください。</translation>
    </message>
    <message>
        <source>The higher grade hides it, or else the elder. The other guesses.</source>
        <translation>段級位が上の人（同じなら年長者）が伏せ、もう一方が当てます。</translation>
    </message>
    <message>
        <source>%1 hides it</source>
        <translation>%1が伏せる</translation>
    </message>
    <message>
        <source>%1 side up</source>
        <translation>%1を上にする</translation>
    </message>
    <message>
        <source>I guess %1</source>
        <translation>%1だと思う</translation>
    </message>
    <message>
        <source>We used a real disc</source>
        <translation>本物の石で決めました</translation>
    </message>
    <message>
        <source>I play %1</source>
        <translation>%1で打つ</translation>
    </message>
    <message>
        <source>%1 chose</source>
        <translation>%1が選んだ</translation>
    </message>
    <message>
        <source>The choice of colour</source>
        <translation>黒白を選ぶ権利</translation>
    </message>
    <message>
        <source>The win at 32–32</source>
        <translation>引き分け勝ちの権利</translation>
    </message>
    <message>
        <source>%1 chose %2.</source>
        <translation>%1が%2を選びました。</translation>
    </message>
    <message>
        <source>Player %1 is to hide the disc</source>
        <translation>選手%1が石を伏せる</translation>
    </message>
    <message>
        <source>The disc is hidden</source>
        <translation>石を伏せた</translation>
    </message>
    <message>
        <source>The guess is %1</source>
        <translation>予想は%1</translation>
    </message>
    <message>
        <source>A real disc was used</source>
        <translation>本物の石で決めた</translation>
    </message>
    <message>
        <source>Player %1 has the choice of colour</source>
        <translation>選手%1が黒白を選ぶ</translation>
    </message>
    <message>
        <source>The choice is %1</source>
        <translation>%1を選んだ</translation>
    </message>
    <message>
        <source>A step of the hidden disc is taken back</source>
        <translation>伏せ石を一つ前に戻した</translation>
    </message>
</context>
<context>
    <name>LogJson</name>
    <message>
        <source>“opening” is a finished game.</source>
        <translation>&quot;opening&quot; の手順で終局しています。</translation>
    </message>
    <message>
        <source>In “opening”: %1</source>
        <translation>&quot;opening&quot; の中：%1</translation>
    </message>
    <message>
        <source>“illegal_move” is “%1”, but must be loss or refuse.</source>
        <translation>&quot;illegal_move&quot; が「%1」になっています。loss か refuse にしてください。</translation>
    </message>
    <message>
        <source>A game log has at most %1 events.</source>
        <translation>対局ログのイベントは最大%1件です。</translation>
    </message>
    <message>
        <source>Time goes back, from %1 to %2.</source>
        <translation>時刻が%1から%2へ逆戻りしています。</translation>
    </message>
    <message>
        <source>event %1: %2</source>
        <translation>イベント%1：%2</translation>
    </message>
    <message>
        <source>“until” is %1, which is before the last event.</source>
        <translation>&quot;until&quot; の値%1が、最後のイベントより前です。</translation>
    </message>
    <message>
        <source>“events” must be a list.</source>
        <translation>&quot;events&quot; はリストにしてください。</translation>
    </message>
    <message>
        <source>“events” is missing.</source>
        <translation>&quot;events&quot; がありません。</translation>
    </message>
</context>
<context>
    <name>Page</name>
    <message>
        <source>Linked as %1</source>
        <translation>端末%1で接続中</translation>
    </message>
    <message>
        <source>No link to the desk</source>
        <translation>本部と未接続</translation>
    </message>
    <message>
        <source>%1’s clock</source>
        <translation>%1の時計</translation>
    </message>
    <message>
        <source>A draw is won by</source>
        <translation>引き分け勝ち</translation>
    </message>
    <message>
        <source>Clock only</source>
        <translation>時計のみ</translation>
    </message>
    <message>
        <source>Board on screen</source>
        <translation>画面の盤で対局</translation>
    </message>
    <message>
        <source>Arbiter called</source>
        <translation>審判呼び出し中</translation>
    </message>
    <message>
        <source>Erase last move</source>
        <translation>最後の手を消す</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>停止</translation>
    </message>
    <message>
        <source>Pause or end</source>
        <translation>停止・終了</translation>
    </message>
    <message>
        <source>More…</source>
        <translation>その他…</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>開始</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>戻る</translation>
    </message>
    <message>
        <source>Looking for the desk…</source>
        <translation>本部を探しています…</translation>
    </message>
    <message>
        <source>Ask the director to let device %1 in at table %2.</source>
        <translation>端末%1を%2番卓で使えるよう、運営に許可してもらってください。</translation>
    </message>
    <message>
        <source>Use this device as a table’s clock</source>
        <translation>この端末を卓の時計として使う</translation>
    </message>
    <message>
        <source>The code on the table’s card</source>
        <translation>卓カードのコード</translation>
    </message>
    <message>
        <source>Ask the desk</source>
        <translation>本部に申請</translation>
    </message>
    <message>
        <source>This browser cannot store the game. Do not reload the page.</source>
        <translation>このブラウザでは対局を保存できません。ページを再読み込みしないでください。</translation>
    </message>
    <message>
        <source>The result goes to the event once it is confirmed.</source>
        <translation>結果は、確認が済むと大会に反映されます。</translation>
    </message>
    <message>
        <source>The game cannot be read: %1</source>
        <translation>対局を読み込めません：%1</translation>
    </message>
    <message>
        <source>Find my table</source>
        <translation>自分の卓</translation>
    </message>
    <message>
        <source>Results</source>
        <translation>結果</translation>
    </message>
    <message>
        <source>Standings</source>
        <translation>順位</translation>
    </message>
    <message>
        <source>Crosstable</source>
        <translation>星取表</translation>
    </message>
    <message>
        <source>Finals</source>
        <translation>決勝T</translation>
    </message>
    <message>
        <source>Live boards</source>
        <translation>盤面中継</translation>
    </message>
    <message>
        <source>Nobody of that name is in this list.</source>
        <translation>その名前はこの一覧にありません。</translation>
    </message>
    <message>
        <source>Your name</source>
        <translation>お名前</translation>
    </message>
    <message>
        <source>No link to the desk. This page may be out of date.</source>
        <translation>本部と接続できていません。表示が古い可能性があります。</translation>
    </message>
    <message>
        <source>This table is open in another tab</source>
        <translation>この卓は別のタブで開いています</translation>
    </message>
    <message>
        <source>Use this tab</source>
        <translation>このタブで使う</translation>
    </message>
    <message>
        <source>Before the game</source>
        <translation>対局の前に</translation>
    </message>
    <message>
        <source>Count after playing out</source>
        <translation>最後まで打った後の石数</translation>
    </message>
    <message>
        <source>Final count</source>
        <translation>終局時の石数</translation>
    </message>
    <message>
        <source>End the game?</source>
        <translation>終局しますか？</translation>
    </message>
    <message>
        <source>Arbiter</source>
        <translation>審判</translation>
    </message>
    <message>
        <source>Display</source>
        <translation>表示</translation>
    </message>
    <message>
        <source>Spare desk</source>
        <translation>予備の本部</translation>
    </message>
    <message>
        <source>Table %1</source>
        <translation>%1番卓</translation>
    </message>
    <message>
        <source>Paused</source>
        <translation>停止中</translation>
    </message>
    <message>
        <source>Resume</source>
        <translation>再開</translation>
    </message>
    <message>
        <source>Game over: enter the count</source>
        <translation>終局：石数を入力</translation>
    </message>
    <message>
        <source>Claim the flag</source>
        <translation>時間切れを申告</translation>
    </message>
    <message>
        <source>%1 resigns</source>
        <translation>%1が投了</translation>
    </message>
    <message>
        <source>Played out…</source>
        <translation>最後まで打つ…</translation>
    </message>
    <message>
        <source>Confirmed</source>
        <translation>確認済み</translation>
    </message>
    <message>
        <source>%1 confirms</source>
        <translation>%1が確認</translation>
    </message>
    <message>
        <source>Absent</source>
        <translation>不在</translation>
    </message>
    <message>
        <source>On the board</source>
        <translation>盤上の石数</translation>
    </message>
    <message>
        <source>Empty squares</source>
        <translation>空きマス</translation>
    </message>
    <message>
        <source>Recorded</source>
        <translation>記録</translation>
    </message>
    <message>
        <source>Next game: %1</source>
        <translation>次の対局：%1</translation>
    </message>
    <message>
        <source>Arbiter…</source>
        <translation>審判…</translation>
    </message>
    <message>
        <source>Display…</source>
        <translation>表示…</translation>
    </message>
    <message>
        <source>See the board</source>
        <translation>盤面を見る</translation>
    </message>
    <message>
        <source>Call not sent yet</source>
        <translation>呼び出し未送信</translation>
    </message>
    <message>
        <source>Call the arbiter</source>
        <translation>審判を呼ぶ</translation>
    </message>
    <message>
        <source>Spare desk…</source>
        <translation>予備の本部…</translation>
    </message>
    <message>
        <source>Swap sides</source>
        <translation>左右入替</translation>
    </message>
    <message>
        <source>Turn the far half round</source>
        <translation>向かい側の表示を反転</translation>
    </message>
    <message>
        <source>Show legal moves</source>
        <translation>打てる場所を表示</translation>
    </message>
    <message>
        <source>Sounds</source>
        <translation>音</translation>
    </message>
    <message>
        <source>Full screen</source>
        <translation>全画面</translation>
    </message>
    <message>
        <source>If the screen goes dark during a game, set the phone’s auto-lock to never.</source>
        <translation>対局中に画面が消える場合は、スマートフォンの自動ロックを「なし」にしてください。</translation>
    </message>
    <message>
        <source>Only if the director has moved to another computer. The desk is now at %1.</source>
        <translation>運営が別のパソコンに移ったときだけ使います。現在の本部は%1です。</translation>
    </message>
    <message>
        <source>The spare desk’s address</source>
        <translation>予備の本部のアドレス</translation>
    </message>
    <message>
        <source>Use this desk</source>
        <translation>この本部を使う</translation>
    </message>
    <message>
        <source>“%1” is not a desk’s address, such as 192.168.1.20:8642.</source>
        <translation>「%1」は本部のアドレスではありません。192.168.1.20:8642 のように入力してください。</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>時間</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>戻す</translation>
    </message>
    <message>
        <source>Foul</source>
        <translation>反則</translation>
    </message>
    <message>
        <source>No-show</source>
        <translation>不戦敗</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>スコア</translation>
    </message>
    <message>
        <source>Restart</source>
        <translation>再対局</translation>
    </message>
    <message>
        <source>Record this</source>
        <translation>記録する</translation>
    </message>
    <message>
        <source>Minutes and seconds</source>
        <translation>分と秒</translation>
    </message>
    <message>
        <source>Whose</source>
        <translation>対象</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>加算</translation>
    </message>
    <message>
        <source>Take away</source>
        <translation>減算</translation>
    </message>
    <message>
        <source>Offender</source>
        <translation>反則者</translation>
    </message>
    <message>
        <source>Warning</source>
        <translation>警告</translation>
    </message>
    <message>
        <source>Time penalty</source>
        <translation>時間減算</translation>
    </message>
    <message>
        <source>Loss</source>
        <translation>負け</translation>
    </message>
    <message>
        <source>Winner</source>
        <translation>勝者</translation>
    </message>
    <message>
        <source>Draw</source>
        <translation>引分</translation>
    </message>
    <message>
        <source>Neither</source>
        <translation>両者負け</translation>
    </message>
    <message>
        <source>Reason</source>
        <translation>理由</translation>
    </message>
    <message>
        <source>The board and both times go back to the start. The desk keeps the game so far.</source>
        <translation>盤面と両者の時間が最初に戻ります。ここまでの対局は本部に残ります。</translation>
    </message>
    <message>
        <source>Start again</source>
        <translation>最初から</translation>
    </message>
    <message>
        <source>Kind of foul</source>
        <translation>反則の種類</translation>
    </message>
    <message>
        <source>%1’s discs</source>
        <translation>%1の石数</translation>
    </message>
    <message>
        <source>Table %1 – Outflank</source>
        <translation>%1番卓 – Outflank</translation>
    </message>
    <message>
        <source>The clock could not be loaded (%1). Reload the page, or try another browser.</source>
        <translation>時計を読み込めませんでした（%1）。ページを再読み込みするか、別のブラウザをお試しください。</translation>
    </message>
    <message>
        <source>Correct the count…</source>
        <translation>石数を訂正…</translation>
    </message>
    <message>
        <source>The game is over</source>
        <translation>終局</translation>
    </message>
    <message>
        <source>The winner may stop at any point. Type both sides’ discs; the empty squares go to the loser.</source>
        <translation>勝者は途中で打ち切ることができます。両者の石数を入力してください。空きマスは敗者に加えます。</translation>
    </message>
    <message>
        <source>All divisions</source>
        <translation>すべての部門</translation>
    </message>
    <message>
        <source>Change the colours</source>
        <translation>黒白を選び直す</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>言語</translation>
    </message>
    <message>
        <source>Type the discs on the board. On a full board one number is enough; with empty squares, give both.</source>
        <translation>盤上の石数を入力してください。盤が埋まっていれば片方の数だけで十分です。空きマスがあるときは両方入力します。</translation>
    </message>
    <message>
        <source>with moves</source>
        <translation>棋譜あり</translation>
    </message>
    <message>
        <source>On now</source>
        <translation>現在の対局</translation>
    </message>
    <message>
        <source>Round %1</source>
        <translation>%1回戦</translation>
    </message>
    <message>
        <source>Which games</source>
        <translation>表示する対局</translation>
    </message>
    <message>
        <source>Only this table</source>
        <translation>卓番号で絞り込み</translation>
    </message>
    <message>
        <source>There is no game here.</source>
        <translation>該当する対局はありません。</translation>
    </message>
    <message>
        <source>Take back</source>
        <translation>取り消す</translation>
    </message>
    <message>
        <source>Check in</source>
        <translation>受付</translation>
    </message>
    <message>
        <source>Take back the check-in of %1</source>
        <translation>%1の受付を取り消す</translation>
    </message>
    <message>
        <source>Check in %1</source>
        <translation>%1を受付</translation>
    </message>
    <message>
        <source>%1 is not checked in.</source>
        <translation>%1は未受付です。</translation>
    </message>
    <message>
        <source>%1 is checked in.</source>
        <translation>%1を受付しました。</translation>
    </message>
    <message>
        <source>Everyone is checked in.</source>
        <translation>全員の受付が済んでいます。</translation>
    </message>
    <message>
        <source>Find a player</source>
        <translation>選手を探す</translation>
    </message>
    <message>
        <source>And %1 more. Type more of the name.</source>
        <translation>ほかに%1人います。名前をもう少し入力してください。</translation>
    </message>
    <message>
        <source>Assistant %1</source>
        <translation>スタッフ %1</translation>
    </message>
    <message>
        <source>Check-in</source>
        <translation>受付</translation>
    </message>
    <message>
        <source>Nothing was sent. Try again once the link is back.</source>
        <translation>送信されていません。接続が戻ってからやり直してください。</translation>
    </message>
    <message>
        <source>The link broke before the desk answered. Once it is back, see whether this has arrived.</source>
        <translation>本部の応答の前に接続が切れました。接続が戻ったら、届いているか確認してください。</translation>
    </message>
    <message>
        <source>%1 wins at 32–32</source>
        <translation>32–32で%1の勝ち</translation>
    </message>
    <message>
        <source>The discs were counted</source>
        <translation>石数で決着</translation>
    </message>
    <message>
        <source>%1 resigned</source>
        <translation>%1の投了</translation>
    </message>
    <message>
        <source>%1 lost on time</source>
        <translation>%1の時間切れ</translation>
    </message>
    <message>
        <source>%1 lost by a foul</source>
        <translation>%1の反則負け</translation>
    </message>
    <message>
        <source>%1 did not appear</source>
        <translation>%1の不戦敗</translation>
    </message>
    <message>
        <source>Neither appeared</source>
        <translation>両者不戦敗</translation>
    </message>
    <message>
        <source>Recorded: %1</source>
        <translation>記録：%1</translation>
    </message>
    <message>
        <source>Change it</source>
        <translation>修正する</translation>
    </message>
    <message>
        <source>Send it</source>
        <translation>送信する</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>次へ</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>中止</translation>
    </message>
    <message>
        <source>%1 (Black)</source>
        <translation>%1（黒）</translation>
    </message>
    <message>
        <source>%1 (White)</source>
        <translation>%1（白）</translation>
    </message>
    <message>
        <source>Discs of %1, if they are counted</source>
        <translation>%1の石数（数える場合）</translation>
    </message>
    <message>
        <source>Discs of %1</source>
        <translation>%1の石数</translation>
    </message>
    <message>
        <source>How it ended</source>
        <translation>終局の理由</translation>
    </message>
    <message>
        <source>The moves. To add only these, leave the discs empty.</source>
        <translation>棋譜。棋譜だけを追加するときは、石数を空欄にします。</translation>
    </message>
    <message>
        <source>The moves, if you have them</source>
        <translation>棋譜（あれば）</translation>
    </message>
    <message>
        <source>Are you %1?</source>
        <translation>%1さんですか？</translation>
    </message>
    <message>
        <source>This phone can take only one name, and the director sees which.</source>
        <translation>このスマートフォンで選べる名前は1つだけで、運営にも表示されます。</translation>
    </message>
    <message>
        <source>This browser cannot remember you. Do not reload the page.</source>
        <translation>このブラウザーは名前を保存できません。ページを再読み込みしないでください。</translation>
    </message>
    <message>
        <source>That is me</source>
        <translation>はい、本人です</translation>
    </message>
    <message>
        <source>Who are you?</source>
        <translation>お名前を選んでください</translation>
    </message>
    <message>
        <source>The desk has been given two different results for this game. The director decides.</source>
        <translation>この対局には異なる2つの結果が届いています。運営が判断します。</translation>
    </message>
    <message>
        <source>The director did not accept your report.</source>
        <translation>あなたの申告は承認されませんでした。</translation>
    </message>
    <message>
        <source>Your report counts once the director accepts it.</source>
        <translation>申告は、運営が承認すると有効になります。</translation>
    </message>
    <message>
        <source>Report the score</source>
        <translation>スコアを申告する</translation>
    </message>
    <message>
        <source>You are checked in. Your games will appear here.</source>
        <translation>受付が済みました。対局はここに表示されます。</translation>
    </message>
    <message>
        <source>You are not checked in. Go to the desk.</source>
        <translation>受付が済んでいません。本部へお越しください。</translation>
    </message>
    <message>
        <source>The desk knows this phone as %1.</source>
        <translation>本部での端末名は%1です。</translation>
    </message>
    <message>
        <source>Go to</source>
        <translation>移動</translation>
    </message>
    <message>
        <source>Winners</source>
        <translation>入賞者</translation>
    </message>
    <message>
        <source>This game could not be loaded. Open it again from the results.</source>
        <translation>この棋譜を読み込めませんでした。結果のページから開き直してください。</translation>
    </message>
    <message>
        <source>This part appears when the link is back.</source>
        <translation>この内容は、接続が戻ると表示されます。</translation>
    </message>
    <message>
        <source>Loading…</source>
        <translation>読み込み中…</translation>
    </message>
    <message>
        <source>Check in or report</source>
        <translation>受付・結果報告</translation>
    </message>
    <message>
        <source>To start</source>
        <translation>最初</translation>
    </message>
    <message>
        <source>To end</source>
        <translation>最後</translation>
    </message>
    <message>
        <source>%1 and %2. It is not known who had Black.</source>
        <translation>%1 対 %2。どちらが黒かは不明です。</translation>
    </message>
    <message>
        <source>Move %1 of %2: %3</source>
        <translation>%1手目（全%2手）：%3</translation>
    </message>
    <message>
        <source>Before the first move</source>
        <translation>初手の前</translation>
    </message>
    <message>
        <source>Last change: %1</source>
        <translation>最終更新：%1</translation>
    </message>
    <message>
        <source>The site cannot be reached. This page may be out of date.</source>
        <translation>サイトに接続できません。表示が古い可能性があります。</translation>
    </message>
    <message>
        <source>Players</source>
        <translation>選手</translation>
    </message>
    <message>
        <source>Type a paper transcript…</source>
        <translation>紙の棋譜を入力…</translation>
    </message>
    <message>
        <source>Type the numbers row by row, with a 0 before 1 to 9. Leave open what cannot be read.</source>
        <translation>番号を1行ずつ入力します。1〜9は前に0を付けます。読めないマスは空欄のままにします。</translation>
    </message>
    <message>
        <source>Use these moves</source>
        <translation>この棋譜を使う</translation>
    </message>
    <message>
        <source>Find the game</source>
        <translation>棋譜を探す</translation>
    </message>
    <message>
        <source>Level</source>
        <translation>互角</translation>
    </message>
    <message>
        <source>About level</source>
        <translation>ほぼ互角</translation>
    </message>
    <message>
        <source>Black %1</source>
        <translation>黒 %1</translation>
    </message>
    <message>
        <source>White %1</source>
        <translation>白 %1</translation>
    </message>
    <message>
        <source>This move: %1. Better was %2</source>
        <translation>この手：%1。最善は%2</translation>
    </message>
    <message>
        <source>Time: %1</source>
        <translation>考慮時間：%1</translation>
    </message>
    <message>
        <source>Above the line Black leads, below it White. Pale bars and ≈ are estimates.</source>
        <translation>線より上は黒、下は白が優勢です。薄い棒と≈は推定です。</translation>
    </message>
</context>
<context>
    <name>Proposals</name>
    <message>
        <source>Give each side’s discs as a number.</source>
        <translation>両者の石数を数字で入力してください。</translation>
    </message>
    <message>
        <source>Give the time as minutes and seconds, such as 1:00 or 0:30.</source>
        <translation>時間は 1:00 や 0:30 のように、分と秒で入力してください。</translation>
    </message>
    <message>
        <source>No game ends with so few discs on the board.</source>
        <translation>盤上の石がこれほど少ないまま終局することはありません。</translation>
    </message>
    <message>
        <source>Give the reason for this score.</source>
        <translation>このスコアにする理由を入力してください。</translation>
    </message>
    <message>
        <source>The discs and the winner disagree. The winner decides the point.</source>
        <translation>石数と勝者が一致しません。勝ち点は勝者の指定に従います。</translation>
    </message>
    <message>
        <source>The transcript stops after move %1, before the end, so the count cannot be checked.</source>
        <translation>棋譜が終局前の%1手目で止まっているため、石数を照合できません。</translation>
    </message>
    <message>
        <source>The transcript gives %1. Count again.</source>
        <translation>棋譜では%1になります。数え直してください。</translation>
    </message>
    <message>
        <source>The result is confirmed, so it cannot be taken back. Score or Restart can replace it.</source>
        <translation>結果は確認済みのため、取り消せません。変更するには「スコア」か「再対局」を使います。</translation>
    </message>
    <message>
        <source>A result that the desk has recorded stands until the director changes it.</source>
        <translation>本部に記録済みの結果は、運営が変更するまで有効です。</translation>
    </message>
</context>
<context>
    <name>RulingText</name>
    <message>
        <source>Wrong flip</source>
        <translation>返し間違い</translation>
    </message>
    <message>
        <source>Illegal square</source>
        <translation>打てないマス</translation>
    </message>
    <message>
        <source>Out of turn</source>
        <translation>手番違い</translation>
    </message>
    <message>
        <source>Illegal pass</source>
        <translation>不正なパス</translation>
    </message>
    <message>
        <source>Two hands</source>
        <translation>両手使用</translation>
    </message>
    <message>
        <source>Obstruction</source>
        <translation>妨害</translation>
    </message>
    <message>
        <source>Device</source>
        <translation>機器使用</translation>
    </message>
    <message>
        <source>Other</source>
        <translation>その他</translation>
    </message>
    <message>
        <source>%1 for %2</source>
        <translation>%1で%2の勝ち</translation>
    </message>
    <message>
        <source>%1, a draw</source>
        <translation>%1で引き分け</translation>
    </message>
    <message>
        <source>%1, a loss for both</source>
        <translation>%1で両者負け</translation>
    </message>
    <message>
        <source>%1 holds the right to win a draw.</source>
        <translation>引き分け勝ちの権利は%1にあります。</translation>
    </message>
    <message>
        <source>The empty square goes to %1.</source>
        <translation>空きマス1つは%1に加えます。</translation>
    </message>
    <message>
        <source>The %1 empty squares go to %2.</source>
        <translation>空きマス%1個は%2に加えます。</translation>
    </message>
    <message>
        <source>The board gave %1 %2 and %3 %4.</source>
        <translation>盤上は%1が%2石、%3が%4石でした。</translation>
    </message>
    <message>
        <source>The score is %1.</source>
        <translation>結果は%1です。</translation>
    </message>
    <message>
        <source>%1. The board gave %2 %3; the score is %4.</source>
        <translation>%1です。盤面では%2が%3石で、結果は%4です。</translation>
    </message>
    <message>
        <source>%1, and the extra time ran out as well. The score is %2.</source>
        <translation>%1で、延長時間も切れました。結果は%2です。</translation>
    </message>
    <message>
        <source>%1, and %2 did not finish the game. The score is the narrowest win, %3.</source>
        <translation>%1ですが、%2も最後まで打ちませんでした。結果は最小差とし、%3です。</translation>
    </message>
    <message>
        <source>%1. By the rules the score is %2.</source>
        <translation>%1です。規定により、結果は%2です。</translation>
    </message>
    <message>
        <source>The arbiter set the score: %1.</source>
        <translation>審判の裁定により、%1です。</translation>
    </message>
    <message>
        <source>Both flags are down. The score is %1.</source>
        <translation>両者とも時間切れです。結果は%1です。</translation>
    </message>
    <message>
        <source>%1 has lost on time. Both get %2 more to finish the game for the score.</source>
        <translation>%1の時間切れ負けです。石数を決めるため、両者に%2を追加して最後まで打ちます。</translation>
    </message>
    <message>
        <source>The transcript is complete</source>
        <translation>棋譜は終局まで入力済み</translation>
    </message>
    <message>
        <source>Scribe: move %1, %2</source>
        <translation>記録係：%1手目、%2</translation>
    </message>
    <message>
        <source>%1 rules</source>
        <translation>%1ルール</translation>
    </message>
    <message>
        <source>Opening %1</source>
        <translation>開始手順 %1</translation>
    </message>
    <message>
        <source>%1 wins a draw</source>
        <translation>引き分けは%1の勝ち</translation>
    </message>
    <message>
        <source>Foul by %1: %2.</source>
        <translation>%1の反則：%2。</translation>
    </message>
    <message>
        <source>A warning is recorded; times and board stay as they are.</source>
        <translation>警告を記録します。時間と盤面は変わりません。</translation>
    </message>
    <message>
        <source>%1 has no time left.</source>
        <translation>%1の残り時間はなくなります。</translation>
    </message>
    <message>
        <source>%1’s time goes from %2 to %3.</source>
        <translation>%1の残り時間は%2から%3になります。</translation>
    </message>
    <message>
        <source>The last turn is taken back: %1 is to move again, with %2. Time spent stays spent.</source>
        <translation>1手戻します。もう一度%1の手番で、残り時間は%2です。使った時間は戻りません。</translation>
    </message>
    <message>
        <source>Reason: %1</source>
        <translation>理由：%1</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>開始</translation>
    </message>
    <message>
        <source>%1 presses</source>
        <translation>%1が時計を押す</translation>
    </message>
    <message>
        <source>%1 plays %2</source>
        <translation>%1が%2に着手</translation>
    </message>
    <message>
        <source>%1 passes</source>
        <translation>%1がパス</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>停止</translation>
    </message>
    <message>
        <source>Resume</source>
        <translation>再開</translation>
    </message>
    <message>
        <source>The last turn is taken back</source>
        <translation>1手戻す</translation>
    </message>
    <message>
        <source>The scribe erases a move</source>
        <translation>記録係が1手消去</translation>
    </message>
    <message>
        <source>%1 loses %2</source>
        <translation>%1の時間を%2減算</translation>
    </message>
    <message>
        <source>%1 gets %2 more</source>
        <translation>%1の時間を%2加算</translation>
    </message>
    <message>
        <source>warning</source>
        <translation>警告</translation>
    </message>
    <message>
        <source>time penalty</source>
        <translation>時間減算</translation>
    </message>
    <message>
        <source>loss</source>
        <translation>負け</translation>
    </message>
    <message>
        <source>Foul by %1: %2, %3</source>
        <translation>%1の反則：%2、%3</translation>
    </message>
    <message>
        <source>The flag is claimed</source>
        <translation>時間切れの申告</translation>
    </message>
    <message>
        <source>Count: %1</source>
        <translation>石数：%1</translation>
    </message>
    <message>
        <source>The arbiter sets %1: %2</source>
        <translation>審判の裁定で%1：%2</translation>
    </message>
    <message>
        <source>%1 confirms</source>
        <translation>%1が確認</translation>
    </message>
    <message>
        <source>That is not possible at this point of the game.</source>
        <translation>今の対局の状態ではできません。</translation>
    </message>
    <message>
        <source>That is not possible in this way of playing.</source>
        <translation>この対局方式ではできません。</translation>
    </message>
    <message>
        <source>It is the other side’s turn.</source>
        <translation>相手の手番です。</translation>
    </message>
    <message>
        <source>That move is not legal.</source>
        <translation>そこには打てません。</translation>
    </message>
    <message>
        <source>A player who has a move must play.</source>
        <translation>打てる場所があるときはパスできません。</translation>
    </message>
    <message>
        <source>There is no turn to take back.</source>
        <translation>戻せる手がありません。</translation>
    </message>
    <message>
        <source>No flag is down.</source>
        <translation>どちらも時間は切れていません。</translation>
    </message>
    <message>
        <source>The board holds 64 discs at most.</source>
        <translation>石は合計64個までです。</translation>
    </message>
    <message>
        <source>The table was away; the system’s date changed meanwhile, so it cannot tell how long. The times are as they were.</source>
        <translation>時計が中断していました。その間にシステムの日時が変わったため、中断の長さはわかりません。残り時間は中断前のままです。</translation>
    </message>
    <message>
        <source>%1 s</source>
        <translation>%1秒</translation>
    </message>
    <message>
        <source>%1 h %2 min</source>
        <translation>%1時間%2分</translation>
    </message>
    <message>
        <source>%1 min %2 s</source>
        <translation>%1分%2秒</translation>
    </message>
    <message>
        <source>The table was away for %1. The times are as they were.</source>
        <translation>時計が%1中断していました。残り時間は中断前のままです。</translation>
    </message>
    <message>
        <source>The count is corrected to %1</source>
        <translation>石数を %1 に訂正</translation>
    </message>
    <message>
        <source>If the game was over before the flag fell, the scribe should write its last moves now, under “See the board”.</source>
        <translation>時間切れの前に終局していた場合は、記録係が「盤面を見る」から残りの手を入力してください。</translation>
    </message>
    <message>
        <source>The transcript is complete, so the clocks have stopped. Count the discs.</source>
        <translation>棋譜が終局まで入力されたため、時計を止めました。石を数えてください。</translation>
    </message>
    <message>
        <source>%1 has no time left, and loses again on Resume unless the arbiter adds some.</source>
        <translation>%1の残り時間がありません。審判が時間を追加しないと、再開した時点で再び時間切れ負けになります。</translation>
    </message>
    <message>
        <source>The change is taken back, and the confirmed result stands.</source>
        <translation>変更を取り消し、確認済みの結果に戻します。</translation>
    </message>
    <message>
        <source>The ending is taken back.</source>
        <translation>終局を取り消します。</translation>
    </message>
    <message>
        <source>The ending is taken back, with the last move.</source>
        <translation>終局を取り消し、最後の1手を戻します。</translation>
    </message>
    <message>
        <source>The clocks wait at %1 for %2 and %3 for %4.</source>
        <translation>時計は%2が%1、%4が%3で止まった状態になります。</translation>
    </message>
    <message>
        <source>The pass and the move before it are taken back: %1 is to move again, with %2. Time spent stays spent.</source>
        <translation>パスとその前の1手を戻します。もう一度%1の手番で、残り時間は%2です。使った時間は戻りません。</translation>
    </message>
    <message>
        <source>The arbiter takes back the ending</source>
        <translation>審判が終局を取り消し</translation>
    </message>
    <message>
        <source>The director has paused this clock.</source>
        <translation>運営がこの時計を一時停止しました。</translation>
    </message>
    <message>
        <source>The clock paused because this page was out of sight.</source>
        <translation>このページが画面から隠れたため、時計を一時停止しました。</translation>
    </message>
</context>
<context>
    <name>SeatText</name>
    <message>
        <source>+%1 s a move</source>
        <translation>1手ごと+%1秒</translation>
    </message>
    <message>
        <source>Delay %1 s</source>
        <translation>ディレイ%1秒</translation>
    </message>
    <message>
        <source>Byo-yomi: %1 s a move</source>
        <translation>秒読み：1手%1秒</translation>
    </message>
    <message>
        <source>Then %1 s a move</source>
        <translation>以後1手%1秒</translation>
    </message>
    <message>
        <source>Flag down</source>
        <translation>時間切れ</translation>
    </message>
    <message>
        <source>Winner</source>
        <translation>勝ち</translation>
    </message>
    <message>
        <source>Moves first</source>
        <translation>先手</translation>
    </message>
    <message>
        <source>Lost on time</source>
        <translation>時間切れ負け</translation>
    </message>
    <message>
        <source>To move</source>
        <translation>手番</translation>
    </message>
    <message>
        <source>%1 s a move</source>
        <translation>1手%1秒</translation>
    </message>
</context>
<context>
    <name>TableGame</name>
    <message>
        <source>First choose the colours.</source>
        <translation>先に黒白を決めてください。</translation>
    </message>
    <message>
        <source>First choose who holds the right to win a draw.</source>
        <translation>先に、引き分け勝ちの権利を持つ側を選んでください。</translation>
    </message>
    <message>
        <source>That move was not pressed before the flag fell.</source>
        <translation>その手は、時間切れの前に時計が押されていません。</translation>
    </message>
    <message>
        <source>Start the clock first.</source>
        <translation>先に時計をスタートしてください。</translation>
    </message>
    <message>
        <source>Illegal move by %1: %2.</source>
        <translation>%1の着手は無効です：%2。</translation>
    </message>
    <message>
        <source>%1 has no move and passes.</source>
        <translation>%1は打てる場所がないため、パスです。</translation>
    </message>
</context>
<context>
    <name>TableLink</name>
    <message>
        <source>The event has another result for this game: %1. Call the director.</source>
        <translation>大会には、この対局の別の結果（%1）が記録されています。運営を呼んでください。</translation>
    </message>
    <message>
        <source>The desk has recorded this game: %1. If that is wrong, call the director.</source>
        <translation>本部がこの対局の結果（%1）を記録しました。違っていたら運営を呼んでください。</translation>
    </message>
    <message>
        <source>This device cannot send the result. Tell the director.</source>
        <translation>この端末からは結果を送信できません。運営に伝えてください。</translation>
    </message>
</context>
</TS>
