<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="ja" sourcelanguage="en">
<context>
    <name>AccessCommands</name>
    <message>
        <source>Forgot device %1, %2</source>
        <translation>端末%1（%2）の登録を消しました</translation>
    </message>
    <message>
        <source>Forgot the clock of table %1, whose link is revoked</source>
        <translation>リンクの無効化に伴い、%1番卓の時計の登録を消しました</translation>
    </message>
    <message>
        <source>Made a link for the assistant %1</source>
        <translation>スタッフ %1のリンクを作りました</translation>
    </message>
    <message>
        <source>Revoked the link of the assistant %1</source>
        <translation>スタッフ %1のリンクを無効にしました</translation>
    </message>
    <message>
        <source>Opened the players’ page</source>
        <translation>選手用ページを開きました</translation>
    </message>
    <message>
        <source>Closed the players’ page</source>
        <translation>選手用ページを閉じました</translation>
    </message>
    <message>
        <source>the clock of table %1</source>
        <translation>%1番卓の時計</translation>
    </message>
    <message>
        <source>the phone of %1</source>
        <translation>%1のスマートフォン</translation>
    </message>
    <message>
        <source>Device %1 is %2</source>
        <translation>端末%1は%2です</translation>
    </message>
    <message>
        <source>Device %1 says it is %2</source>
        <translation>端末%1は%2です（自己申告）</translation>
    </message>
</context>
<context>
    <name>Actions</name>
    <message>
        <source>Table</source>
        <translation>卓</translation>
    </message>
    <message>
        <source>set by the director</source>
        <translation>運営が指定</translation>
    </message>
    <message>
        <source>rematch</source>
        <translation>再戦</translation>
    </message>
    <message>
        <source>Bye</source>
        <translation>不戦勝</translation>
    </message>
    <message>
        <source>Round %1</source>
        <translation>%1回戦</translation>
    </message>
    <message>
        <source>Rank</source>
        <translation>順位</translation>
    </message>
    <message>
        <source>Id</source>
        <translation>番号</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>名前</translation>
    </message>
    <message>
        <source>Points</source>
        <translation>勝ち点</translation>
    </message>
    <message>
        <source>Created %1. Players: %2. Rounds played: %3 of %4.</source>
        <translation>%1を作成しました。選手は%2名、全%4回戦のうち%3回戦が終了しています。</translation>
    </message>
    <message>
        <source>Their game at table %1 still needs a result.</source>
        <translation>この選手の%1番卓の対局は、まだ結果が入っていません。</translation>
    </message>
    <message>
        <source>State</source>
        <translation>状態</translation>
    </message>
    <message>
        <source>Turn</source>
        <translation>手番</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>結果</translation>
    </message>
    <message>
        <source>Refused events</source>
        <translation>拒否されたイベント</translation>
    </message>
    <message>
        <source>none</source>
        <translation>なし</translation>
    </message>
    <message>
        <source>Final ranking</source>
        <translation>最終順位</translation>
    </message>
    <message>
        <source>The file’s rounds were not paired by that system. Give --rounds-played 0 to keep only its players.</source>
        <translation>このファイルの回戦は、その方式で組まれたものではありません。選手だけを使うには --rounds-played 0 を付けます。</translation>
    </message>
    <message>
        <source>The finals have no match “%1”.</source>
        <translation>決勝トーナメントに「%1」という対戦はありません。</translation>
    </message>
    <message>
        <source>The finals came from a rating file, which has no brackets. Import it with --rounds-played to play them anew.</source>
        <translation>この決勝トーナメントはレートファイルから取り込んだもので、トーナメント表がありません。やり直すには --rounds-played を付けて取り込んでください。</translation>
    </message>
    <message>
        <source>The main stage is not over.</source>
        <translation>予選がまだ終わっていません。</translation>
    </message>
    <message>
        <source>The event has no finals. Set them with configure --finals.</source>
        <translation>この大会に決勝トーナメントはありません。configure --finals で設定してください。</translation>
    </message>
    <message>
        <source>The players will choose the colours at the table.</source>
        <translation>手番は伏せ石で決めます。</translation>
    </message>
    <message>
        <source>%1 is not set up.</source>
        <translation>%1はまだ組まれていません。</translation>
    </message>
    <message>
        <source>The event has no teams. Set them with configure --teams.</source>
        <translation>この大会にチームはありません。configure --teams で設定してください。</translation>
    </message>
    <message>
        <source>All players: %1</source>
        <translation>全員の合計：%1</translation>
    </message>
    <message>
        <source>Team</source>
        <translation>チーム</translation>
    </message>
    <message>
        <source>%1 Give it with --encoding: %2.</source>
        <translation>%1--encoding で指定してください：%2</translation>
    </message>
    <message>
        <source>%1 holds game records, which go into an existing event. %2 does not exist.</source>
        <translation>%1は棋譜のファイルで、既存の大会に追加するものです。%2は存在しません。</translation>
    </message>
    <message>
        <source>%1, line 1: This is neither a rating file nor a PAPP workfile. A list of players goes in with add-players.</source>
        <translation>%1、1行目：レートファイルでもPAPPの作業ファイルでもありません。選手リストは add-players で取り込んでください。</translation>
    </message>
    <message>
        <source>Wrote %1</source>
        <translation>%1を書き出しました</translation>
    </message>
    <message>
        <source>Move</source>
        <translation>着手</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>評価値</translation>
    </message>
    <message>
        <source>Discs lost</source>
        <translation>石損</translation>
    </message>
    <message>
        <source>Best</source>
        <translation>最善</translation>
    </message>
    <message>
        <source>Game %1</source>
        <translation>%1局目</translation>
    </message>
    <message>
        <source>Game %1: %2 – %3</source>
        <translation>%1局目：%2 – %3</translation>
    </message>
    <message>
        <source>This is neither a file of games nor an event.</source>
        <translation>これは棋譜ファイルでも大会ファイルでもありません。</translation>
    </message>
    <message>
        <source>%1, game %2: %3</source>
        <translation>%1、%2局目：%3</translation>
    </message>
    <message>
        <source>No finished game has its moves.</source>
        <translation>棋譜のある終局済みの対局がありません。</translation>
    </message>
    <message>
        <source>Empty</source>
        <translation>空き</translation>
    </message>
    <message>
        <source>Side to move</source>
        <translation>手番</translation>
    </message>
    <message>
        <source>Margin</source>
        <translation>石差</translation>
    </message>
    <message>
        <source>An event’s reviews are stored, so they are always exact from 24 empty squares. Leave out --empties.</source>
        <translation>大会の解析は保存されるため、常に空きマス24個から完全読みします。--empties は付けないでください。</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1：%2</translation>
    </message>
    <message>
        <source>The players’ page is open.</source>
        <translation>選手用ページは開いています。</translation>
    </message>
    <message>
        <source>The players’ page is closed.</source>
        <translation>選手用ページは閉じています。</translation>
    </message>
    <message>
        <source>Assistant %1: %2</source>
        <translation>スタッフ %1：%2</translation>
    </message>
    <message>
        <source>Table %1: %2</source>
        <translation>%1番卓：%2</translation>
    </message>
    <message>
        <source>To accept it</source>
        <translation>承認するには</translation>
    </message>
    <message>
        <source>If it is from %1</source>
        <translation>%1からの場合</translation>
    </message>
    <message>
        <source>To turn it down</source>
        <translation>却下するには</translation>
    </message>
    <message>
        <source>No result waits.</source>
        <translation>承認待ちの結果はありません。</translation>
    </message>
    <message>
        <source>“%1” is not a number and a grade, such as 1=3d.</source>
        <translation>「%1」は、1=3dのような数と段級位の組ではありません。</translation>
    </message>
    <message>
        <source>No promotions are stated. Give them with --place or --wins.</source>
        <translation>認定基準がありません。--placeまたは--winsで指定してください。</translation>
    </message>
    <message>
        <source>; </source>
        <translation>、</translation>
    </message>
    <message>
        <source>“%1” is not an IP address and a port, such as 192.168.1.20:8642.</source>
        <translation>「%1」はIPアドレスとポートとして読めません。192.168.1.20:8642 のように指定してください。</translation>
    </message>
    <message>
        <source>There is no file %1.</source>
        <translation>ファイル %1 がありません。</translation>
    </message>
    <message>
        <source>Table %1 calls the arbiter.</source>
        <translation>%1番卓が審判を呼んでいます。</translation>
    </message>
    <message>
        <source>Without their links no table can join, so the event is not shared.</source>
        <translation>リンクがないとテーブルが接続できないため、大会は共有されません。</translation>
    </message>
    <message>
        <source>Results that came last are only on their tables. %1</source>
        <translation>最後に届いた結果は、各卓にしか残っていません。%1</translation>
    </message>
    <message>
        <source>Stopped</source>
        <translation>停止しました</translation>
    </message>
    <message>
        <source>Some of the tables’ logs could not be stored.</source>
        <translation>一部の卓のログを保存できませんでした。</translation>
    </message>
    <message>
        <source>Another result of this table is to be answered first. See: outflank-cli inbox</source>
        <translation>この卓の別の結果に先に回答してください。確認：outflank-cli inbox</translation>
    </message>
</context>
<context>
    <name>ArbiterPanel</name>
    <message>
        <source>Arbiter</source>
        <translation>審判</translation>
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
        <source>Offender</source>
        <translation>反則者</translation>
    </message>
    <message>
        <source>Absent</source>
        <translation>不在</translation>
    </message>
    <message>
        <source>Whose</source>
        <translation>対象</translation>
    </message>
    <message>
        <source>Kind</source>
        <translation>種類</translation>
    </message>
    <message>
        <source>Kind of foul</source>
        <translation>反則の種類</translation>
    </message>
    <message>
        <source>Ruling</source>
        <translation>裁定</translation>
    </message>
    <message>
        <source>Change</source>
        <translation>増減</translation>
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
        <source>Add</source>
        <translation>加算</translation>
    </message>
    <message>
        <source>Take away</source>
        <translation>減算</translation>
    </message>
    <message>
        <source>Minutes and seconds</source>
        <translation>分と秒</translation>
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
        <source>Reason, for the record</source>
        <translation>理由（記録に残ります）</translation>
    </message>
    <message>
        <source>Start again</source>
        <translation>最初から</translation>
    </message>
    <message>
        <source>The board and both times go back to the start. The game so far stays in the file, and a result that is already recorded stands until a new one replaces it.</source>
        <translation>盤面と両者の時間が最初に戻ります。ここまでの対局はファイルに残り、記録済みの結果は、新しい結果に置き換わるまで有効です。</translation>
    </message>
</context>
<context>
    <name>AssistantList</name>
    <message>
        <source>An assistant’s phone enters results and moves for any table, and checks players in. Give each assistant a link of their own: the journal then says who did what.</source>
        <translation>スタッフのスマートフォンから、どの卓の結果や棋譜も入力でき、選手の受付もできます。1人ずつ別のリンクを渡すと、誰が何をしたかが履歴に残ります。</translation>
    </message>
    <message>
        <source>The assistant’s name</source>
        <translation>スタッフの名前</translation>
    </message>
    <message>
        <source>Make a link</source>
        <translation>リンクを作る</translation>
    </message>
    <message>
        <source>Show the link</source>
        <translation>リンクを表示</translation>
    </message>
    <message>
        <source>Show the link of %1</source>
        <translation>%1のリンクを表示</translation>
    </message>
    <message>
        <source>Revoke</source>
        <translation>無効化</translation>
    </message>
    <message>
        <source>Revoke the link of %1</source>
        <translation>%1のリンクを無効化</translation>
    </message>
    <message>
        <source>The assistant’s link</source>
        <translation>スタッフのリンク</translation>
    </message>
    <message>
        <source>Share the event to see the link.</source>
        <translation>大会を共有すると、リンクが表示されます。</translation>
    </message>
    <message>
        <source>Let only %1 scan this. Whoever has the link can enter results.</source>
        <translation>%1さんだけに読み取ってもらってください。リンクがあれば誰でも結果を入力できます。</translation>
    </message>
</context>
<context>
    <name>BackupFolder</name>
    <message>
        <source>Nothing can be written in %1: it is full or read-only.</source>
        <translation>%1に書き込めません。空きがないか、読み取り専用です。</translation>
    </message>
    <message>
        <source>%1 is not there. Is the stick in?</source>
        <translation>%1が見つかりません。USBメモリは挿してありますか？</translation>
    </message>
</context>
<context>
    <name>BackupSheet</name>
    <message>
        <source>Backups</source>
        <translation>バックアップ</translation>
    </message>
    <message>
        <source>Backups are kept on this computer by themselves. In case it dies, have each result copied to a USB stick as well.</source>
        <translation>バックアップはこのパソコンに自動で保存されます。故障に備えてUSBメモリを指定すると、結果が入るたびに自動でコピーされます。</translation>
    </message>
    <message>
        <source>Each result is also copied to %1</source>
        <translation>結果が入るたびに%1にもコピーします</translation>
    </message>
    <message>
        <source>Copy to a stick…</source>
        <translation>USBメモリにも…</translation>
    </message>
    <message>
        <source>Change…</source>
        <translation>変更…</translation>
    </message>
    <message>
        <source>Stop copying</source>
        <translation>コピーを停止</translation>
    </message>
    <message>
        <source>Event to restore</source>
        <translation>復元する大会</translation>
    </message>
    <message>
        <source>Look on a stick…</source>
        <translation>USBメモリから…</translation>
    </message>
    <message>
        <source>This computer has no backup yet. For another laptop’s, look on its stick.</source>
        <translation>このパソコンにはまだバックアップがありません。別のパソコンのものは、そのUSBメモリから探してください。</translation>
    </message>
    <message>
        <source>A backup opens as a new file. Nothing is overwritten.</source>
        <translation>バックアップは新しいファイルとして開きます。上書きはされません。</translation>
    </message>
    <message>
        <source>Restore</source>
        <translation>復元</translation>
    </message>
    <message>
        <source>Folder for the copies</source>
        <translation>コピー先のフォルダー</translation>
    </message>
    <message>
        <source>Folder that holds the backups</source>
        <translation>バックアップのあるフォルダー</translation>
    </message>
</context>
<context>
    <name>Board</name>
    <message>
        <source>Board</source>
        <translation>盤面</translation>
    </message>
    <message>
        <source>Black</source>
        <translation>黒</translation>
    </message>
    <message>
        <source>White</source>
        <translation>白</translation>
    </message>
</context>
<context>
    <name>BracketLayout</name>
    <message>
        <source>Nobody</source>
        <translation>なし</translation>
    </message>
    <message>
        <source>To be decided</source>
        <translation>未定</translation>
    </message>
    <message>
        <source>f</source>
        <comment>forfeit, in the bracket</comment>
        <translation>f</translation>
    </message>
    <message>
        <source>Main bracket</source>
        <translation>総合</translation>
    </message>
    <message>
        <source>Women</source>
        <translation>女子</translation>
    </message>
    <message>
        <source>Youth</source>
        <translation>ユース</translation>
    </message>
    <message>
        <source>%1: won</source>
        <translation>%1：勝ち</translation>
    </message>
    <message>
        <source>%1: lost</source>
        <translation>%1：負け</translation>
    </message>
    <message>
        <source>%1: in play</source>
        <translation>%1：対局中</translation>
    </message>
    <message>
        <source>Play-offs</source>
        <translation>プレーオフ</translation>
    </message>
    <message>
        <source>Part %1 of %2</source>
        <translation>ブロック %1／%2</translation>
    </message>
    <message>
        <source>The last %1</source>
        <translation>ベスト%1</translation>
    </message>
    <message>
        <source>Places 5 to 8</source>
        <translation>5〜8位決定戦</translation>
    </message>
    <message>
        <source>%1 · table %2</source>
        <translation>%1・%2番卓</translation>
    </message>
</context>
<context>
    <name>CategoryFields</name>
    <message>
        <source>There is no setting “%1”.</source>
        <translation>「%1」という設定はありません。</translation>
    </message>
    <message>
        <source>age %1 or more</source>
        <translation>%1歳以上</translation>
    </message>
    <message>
        <source>age %1 or less</source>
        <translation>%1歳以下</translation>
    </message>
    <message>
        <source>rated %1 or more</source>
        <translation>レート%1以上</translation>
    </message>
    <message>
        <source>rated %1 or less</source>
        <translation>レート%1以下</translation>
    </message>
    <message>
        <source>gender %1</source>
        <translation>性別%1</translation>
    </message>
    <message>
        <source>tagged %1</source>
        <translation>タグ「%1」</translation>
    </message>
    <message>
        <source>everyone</source>
        <translation>全員</translation>
    </message>
    <message>
        <source>, </source>
        <translation>、</translation>
    </message>
</context>
<context>
    <name>CategorySheet</name>
    <message>
        <source>Category</source>
        <translation>表彰区分</translation>
    </message>
    <message>
        <source>Any</source>
        <translation>不問</translation>
    </message>
    <message>
        <source>An age is the one reached in the event’s year. A player with no rating or grade is below every one.</source>
        <translation>年齢は大会の年に達する年齢です。レートや段級位のない選手は、最も下として扱います。</translation>
    </message>
</context>
<context>
    <name>Certificates</name>
    <message>
        <source>Certificates need the final ranking. %1</source>
        <translation>賞状と認定証は、最終順位が決まってから印刷できます。%1</translation>
    </message>
    <message>
        <source>d MMMM yyyy</source>
        <comment>a date on a certificate</comment>
        <translation>yyyy年M月d日</translation>
    </message>
    <message>
        <source>First prize</source>
        <translation>優勝</translation>
    </message>
    <message>
        <source>Second prize</source>
        <translation>準優勝</translation>
    </message>
    <message>
        <source>Third prize</source>
        <translation>第3位</translation>
    </message>
    <message>
        <source>Prize for place %1</source>
        <translation>第%1位</translation>
    </message>
    <message>
        <source>%1</source>
        <comment>the name on a certificate, with any honorific</comment>
        <translation>%1&#x3000;殿</translation>
    </message>
    <message>
        <source>Certificate of Achievement</source>
        <translation>賞&#x3000;状</translation>
    </message>
    <message>
        <source>The team %1</source>
        <translation>%1&#x3000;殿</translation>
    </message>
    <message>
        <source>in recognition of the team’s fine play at / %1</source>
        <translation>貴チームは%1において / 頭書の成績を収められました / よってその栄誉をたたえ / これを賞します</translation>
    </message>
    <message>
        <source>in recognition of fine play at / %1</source>
        <translation>あなたは%1において / 頭書の成績を収められました / よってその栄誉をたたえ / これを賞します</translation>
    </message>
    <message>
        <source>Certificate of Promotion</source>
        <translation>認&#x3000;定&#x3000;証</translation>
    </message>
    <message>
        <source>who has earned the grade of %2 at / %1</source>
        <translation>あなたは%1において / 所定の成績を収められました / よってここに%2と認定します</translation>
    </message>
</context>
<context>
    <name>ClockHalf</name>
    <message>
        <source>%1’s clock</source>
        <translation>%1の時計</translation>
    </message>
</context>
<context>
    <name>CommandLine</name>
    <message>
        <source>Outflank: run an Othello event from scripts.</source>
        <translation>Outflank：オセロの大会をスクリプトから運営します。</translation>
    </message>
    <message>
        <source>Print one JSON object</source>
        <translation>JSONオブジェクトを1つ出力</translation>
    </message>
    <message>
        <source>The event’s file</source>
        <translation>大会のファイル</translation>
    </message>
    <message>
        <source>A usual kind of event, which the other options change</source>
        <translation>大会の種類（ほかのオプションで変更可）</translation>
    </message>
    <message>
        <source>The rule set</source>
        <translation>ルール</translation>
    </message>
    <message>
        <source>Each player’s time, such as 20:00 or 3:00+2</source>
        <translation>各選手の持ち時間（20:00、3:00+2 など）</translation>
    </message>
    <message>
        <source>Decides draws and lots</source>
        <translation>抽選に使う乱数の種</translation>
    </message>
    <message>
        <source>Allow random results</source>
        <translation>ランダムな結果を許可</translation>
    </message>
    <message>
        <source>From Black’s side: 40-24, 40, +16, = or a forfeit such as wf</source>
        <translation>黒から見た結果：40-24、40、+16、=、または wf などの不戦敗</translation>
    </message>
    <message>
        <source>Why a recorded result is replaced</source>
        <translation>記録済みの結果を書き換える理由</translation>
    </message>
    <message>
        <source>As `finals` lists it, such as semi-final-1</source>
        <translation>`finals` に表示される名前（semi-final-1 など）</translation>
    </message>
    <message>
        <source>Show the matches of the finals, and who must choose what</source>
        <translation>決勝トーナメントの対戦と、誰が何を選ぶかを表示</translation>
    </message>
    <message>
        <source>Set up a match’s next game</source>
        <translation>対戦の次の対局を組む</translation>
    </message>
    <message>
        <source>Who has Black</source>
        <translation>黒を持つ選手</translation>
    </message>
    <message>
        <source>Who wins a single game on a draw</source>
        <translation>一番勝負で引き分け勝ちとなる選手</translation>
    </message>
    <message>
        <source>Record or correct a result of the finals</source>
        <translation>決勝トーナメントの結果を記録・訂正</translation>
    </message>
    <message>
        <source>Which game; by default the latest</source>
        <translation>何局目か（省略時は最新の対局）</translation>
    </message>
    <message>
        <source>Show the final ranking, which merges the bracket and the table</source>
        <translation>決勝トーナメントと予選を合わせた最終順位を表示</translation>
    </message>
    <message>
        <source>Show the team standings</source>
        <translation>チーム順位を表示</translation>
    </message>
    <message>
        <source>Show the prize list</source>
        <translation>入賞者一覧を表示</translation>
    </message>
    <message>
        <source>Lock a finished event</source>
        <translation>終了した大会をロック</translation>
    </message>
    <message>
        <source>Unlock a finished event</source>
        <translation>終了した大会のロックを解除</translation>
    </message>
    <message>
        <source>Why, for the journal</source>
        <translation>理由（履歴に残ります）</translation>
    </message>
    <message>
        <source>Create an event</source>
        <translation>大会を作成</translation>
    </message>
    <message>
        <source>Change an event’s settings</source>
        <translation>大会の設定を変更</translation>
    </message>
    <message>
        <source>The file to read</source>
        <translation>読み込むファイル</translation>
    </message>
    <message>
        <source>A list’s encoding, where it is unclear</source>
        <translation>リストの文字コード（判別できない場合）</translation>
    </message>
    <message>
        <source>The sheet of a workbook</source>
        <translation>ブック内のシート</translation>
    </message>
    <message>
        <source>What each column holds, such as id,name,-,country</source>
        <translation>各列の内容（id,name,-,country など）</translation>
    </message>
    <message>
        <source>The line of the first player</source>
        <translation>最初の選手の行番号</translation>
    </message>
    <message>
        <source>A joueurs.txt to match the rows to</source>
        <translation>各行の照合に使う joueurs.txt</translation>
    </message>
    <message>
        <source>Show what a file holds, as an import would read it</source>
        <translation>ファイルの内容を、取り込み時の解釈で表示</translation>
    </message>
    <message>
        <source>Register and check in a list of players</source>
        <translation>リストの選手を登録して受付済みにする</translation>
    </message>
    <message>
        <source>Create an event from a rating file or a PAPP workfile, or attach game records to one</source>
        <translation>レートファイルやPAPPの作業ファイルから大会を作成、または大会に棋譜を追加</translation>
    </message>
    <message>
        <source>Keep only the first N rounds</source>
        <translation>N回戦までを残す</translation>
    </message>
    <message>
        <source>Write the event in another format</source>
        <translation>大会を別の形式で書き出す</translation>
    </message>
    <message>
        <source>The format</source>
        <translation>形式</translation>
    </message>
    <message>
        <source>pdf: the round; one after the last is the finals</source>
        <translation>pdf：何回戦か（最終戦の次の番号は決勝トーナメント）</translation>
    </message>
    <message>
        <source>pdf: the paper</source>
        <translation>pdf：用紙</translation>
    </message>
    <message>
        <source>wthor: where the search for the theoretical score begins</source>
        <translation>wthor：理論スコアの探索を始める位置</translation>
    </message>
    <message>
        <source>csv: write 4,5 and part the cells with semicolons</source>
        <translation>csv：小数を 4,5 と書き、セルをセミコロンで区切る</translation>
    </message>
    <message>
        <source>Withdraw a player from the next round on</source>
        <translation>選手を次の回戦から棄権にする</translation>
    </message>
    <message>
        <source>The player’s number</source>
        <translation>選手の番号</translation>
    </message>
    <message>
        <source>Pair and publish the next round</source>
        <translation>次の回戦を組んで確定</translation>
    </message>
    <message>
        <source>Record or correct a result</source>
        <translation>結果を記録・訂正</translation>
    </message>
    <message>
        <source>The round</source>
        <translation>何回戦か</translation>
    </message>
    <message>
        <source>The table</source>
        <translation>卓の番号</translation>
    </message>
    <message>
        <source>Give a practice event’s open games random results</source>
        <translation>練習大会の未終了の対局にランダムな結果を入れる</translation>
    </message>
    <message>
        <source>Decides the results</source>
        <translation>結果を決める乱数の種</translation>
    </message>
    <message>
        <source>Show the main stage’s table</source>
        <translation>予選の順位を表示</translation>
    </message>
    <message>
        <source>The table after this round</source>
        <translation>この回戦終了時の順位</translation>
    </message>
    <message>
        <source>Share the event in the hall, with no window</source>
        <translation>ウィンドウを開かずに大会を会場で共有</translation>
    </message>
    <message>
        <source>HOST:PORT; port 0 picks one</source>
        <translation>HOST:PORT（ポート 0 は自動選択）</translation>
    </message>
    <message>
        <source>Replay a game log and rule on it</source>
        <translation>対局ログを再生して裁定</translation>
    </message>
    <message>
        <source>The log, in JSON</source>
        <translation>JSON形式のログ</translation>
    </message>
    <message>
        <source>The division, where the event has several</source>
        <translation>部門（大会に複数あるとき）</translation>
    </message>
    <message>
        <source>List the divisions</source>
        <translation>部門の一覧を表示する</translation>
    </message>
    <message>
        <source>Add a division, with the first’s settings unless others are given</source>
        <translation>部門を追加する（指定のない設定は最初の部門と同じ）</translation>
    </message>
    <message>
        <source>The division’s name</source>
        <translation>部門の名前</translation>
    </message>
    <message>
        <source>Remove a division that has not begun</source>
        <translation>まだ始まっていない部門を削除する</translation>
    </message>
    <message>
        <source>Move a player to another division</source>
        <translation>選手を別の部門へ移す</translation>
    </message>
    <message>
        <source>Let them play in both</source>
        <translation>両方の部門に出場させる</translation>
    </message>
    <message>
        <source>Take another event’s file in as a division</source>
        <translation>別の大会ファイルを部門として取り込む</translation>
    </message>
    <message>
        <source>A folder for a second copy of the backups; by default the desk’s</source>
        <translation>バックアップの2つ目の保存先（省略すると本部の設定）</translation>
    </message>
    <message>
        <source>Show who has earned which grade, or state the promotions</source>
        <translation>昇段・昇級者を表示する、または認定基準を設定する</translation>
    </message>
    <message>
        <source>Grades by place, such as 1=4d,2=3d</source>
        <translation>順位による認定（例：1=4d,2=3d）</translation>
    </message>
    <message>
        <source>Grades by number of wins, such as 4=1d</source>
        <translation>勝数による認定（例：4=1d）</translation>
    </message>
    <message>
        <source>State no promotions</source>
        <translation>認定基準をなくす</translation>
    </message>
    <message>
        <source>The highest grade that can be earned</source>
        <translation>認定できる最高の段級位</translation>
    </message>
    <message>
        <source>Japan’s limits</source>
        <translation>日本の認定制限</translation>
    </message>
    <message>
        <source>Give the waiting matches their tables, where the players choose the colours</source>
        <translation>待機中の試合に卓を割り当てます（手番は伏せ石）</translation>
    </message>
    <message>
        <source>Make a Swiss for those who are out after the groups</source>
        <translation>予選リーグの敗退者でスイス式を作ります</translation>
    </message>
    <message>
        <source>Let two players of a team change places</source>
        <translation>チーム内の2人の順番を入れ替えます</translation>
    </message>
    <message>
        <source>Give the event a logo for what is printed</source>
        <translation>印刷物に入れる大会のロゴを設定する</translation>
    </message>
    <message>
        <source>Remove the logo</source>
        <translation>ロゴを削除</translation>
    </message>
    <message>
        <source>pdf: what to print. csv: standings, results or players</source>
        <translation>pdf：印刷するもの。csv：standings、results、players のいずれか</translation>
    </message>
    <message>
        <source>Record results from any device that has a table’s link</source>
        <translation>卓のリンクを持つどの端末の結果も記録する</translation>
    </message>
    <message>
        <source>List the results that wait or are in conflict</source>
        <translation>承認待ちや不一致の結果を一覧表示</translation>
    </message>
    <message>
        <source>Record the result that waits at a table</source>
        <translation>卓で承認待ちの結果を記録する</translation>
    </message>
    <message>
        <source>Remember its device as that table’s clock</source>
        <translation>その端末を卓の時計として登録する</translation>
    </message>
    <message>
        <source>Remember its device as the phone of this player</source>
        <translation>その端末をこの選手のスマートフォンとして登録する</translation>
    </message>
    <message>
        <source>Do not record the result that waits at a table</source>
        <translation>卓で承認待ちの結果を記録しない</translation>
    </message>
    <message>
        <source>Show or change the known devices and the assistants</source>
        <translation>登録済みの端末とスタッフを表示・変更</translation>
    </message>
    <message>
        <source>Forget the device with these four letters</source>
        <translation>この4文字の端末の登録を消す</translation>
    </message>
    <message>
        <source>Make a link for an assistant of this name</source>
        <translation>この名前のスタッフのリンクを作る</translation>
    </message>
    <message>
        <source>Revoke the link of this assistant</source>
        <translation>このスタッフのリンクを無効にする</translation>
    </message>
    <message>
        <source>Players may check in and report scores</source>
        <translation>選手が自分で受付とスコアの申告をできる</translation>
    </message>
    <message>
        <source>The file; a folder for papp, wthor and site</source>
        <translation>ファイル。papp、wthor、site ではフォルダー</translation>
    </message>
    <message>
        <source>Keep the public site up to date in this folder, or at an sftp://, ftps:// or https:// address</source>
        <translation>公開サイトを、このフォルダーまたは sftp://、ftps://、https:// のアドレスで最新に保つ</translation>
    </message>
    <message>
        <source>sftp: the file with your private key</source>
        <translation>sftp：秘密鍵のファイル</translation>
    </message>
    <message>
        <source>sftp: the server’s fingerprint, SHA256:…</source>
        <translation>sftp：サーバーのフィンガープリント（SHA256:…）</translation>
    </message>
    <message>
        <source>ftps, https: a certificate to trust in place of the system’s</source>
        <translation>ftps、https：システムの証明書の代わりに信頼する証明書</translation>
    </message>
    <message>
        <source>Solve positions exactly</source>
        <translation>局面を完全読みする</translation>
    </message>
    <message>
        <source>The positions, as an .obf file</source>
        <translation>局面（.obf ファイル）</translation>
    </message>
    <message>
        <source>Review games move by move</source>
        <translation>対局を1手ずつ解析する</translation>
    </message>
    <message>
        <source>A file of games, or an event</source>
        <translation>棋譜ファイル、または大会</translation>
    </message>
    <message>
        <source>Where the exact search begins; 0 leaves all to the evaluator</source>
        <translation>完全読みを始める空きマス数。0ならすべて推定</translation>
    </message>
    <message>
        <source>By default, one for each core</source>
        <translation>省略時はコアごとに1つ</translation>
    </message>
    <message>
        <source>Find the game that a paper transcript stands for</source>
        <translation>紙の棋譜から対局を復元する</translation>
    </message>
    <message>
        <source>8 lines of 8 move numbers</source>
        <translation>手数を8個ずつ書いた8行</translation>
    </message>
    <message>
        <source>Black’s discs</source>
        <translation>黒の石数</translation>
    </message>
    <message>
        <source>The starting position</source>
        <translation>初期配置</translation>
    </message>
</context>
<context>
    <name>CommentarySheet</name>
    <message>
        <source>Evaluate a game in play</source>
        <translation>対局中の評価値を表示</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>中止</translation>
    </message>
    <message>
        <source>The commentary screen shows a live board with its evaluation and the best move. Put it only where no player can see it. The hall’s projector, the live page and the site never show these.</source>
        <translation>解説画面には、対局中の盤面が評価値と最善手つきで表示されます。必ず選手から見えない場所に置いてください。会場の投影画面、速報ページ、公開サイトにこれらが出ることはありません。</translation>
    </message>
    <message>
        <source>Open the commentary screen</source>
        <translation>解説画面を開く</translation>
    </message>
</context>
<context>
    <name>CommentaryWindow</name>
    <message>
        <source>Commentary – Outflank</source>
        <translation>解説画面 – Outflank</translation>
    </message>
    <message>
        <source>Keep this where no player can see it.</source>
        <translation>選手から見えない場所に表示してください。</translation>
    </message>
    <message>
        <source>Featured board</source>
        <translation>注目の対局</translation>
    </message>
    <message>
        <source>Copy the overlay’s address</source>
        <translation>配信用アドレスをコピー</translation>
    </message>
</context>
<context>
    <name>ConfirmPanel</name>
    <message>
        <source>End the game?</source>
        <translation>終局しますか？</translation>
    </message>
</context>
<context>
    <name>ConnectionHelpSheet</name>
    <message>
        <source>When phones do not connect</source>
        <translation>スマートフォンが接続できないとき</translation>
    </message>
    <message>
        <source>A phone has connected. Others on the same Wi-Fi will too.</source>
        <translation>スマートフォンが接続しました。同じWi-Fiのほかの端末も接続できます。</translation>
    </message>
    <message>
        <source>After each step, open http://%1 on a phone.</source>
        <translation>手順ごとに、スマートフォンで http://%1 を開いてみてください。</translation>
    </message>
    <message>
        <source>1. Put the phone on the same Wi-Fi as this computer, and switch its mobile data off.</source>
        <translation>1. スマートフォンをこのパソコンと同じWi-Fiにつなぎ、モバイルデータ通信を切ります。</translation>
    </message>
    <message>
        <source>2. %1</source>
        <translation>2. %1</translation>
    </message>
    <message>
        <source>Open the firewall’s settings</source>
        <translation>ファイアウォールの設定を開く</translation>
    </message>
    <message>
        <source>3. A hall’s own Wi-Fi often keeps devices apart. Use a phone’s hotspot or a router of your own, then share again on that network.</source>
        <translation>3. 会場のWi-Fiは端末どうしの通信を禁じていることがよくあります。テザリングか持参のルーターを使い、そのネットワークで共有し直してください。</translation>
    </message>
    <message>
        <source>No phone can reach an event that is shared on this computer only. First switch off “Share in the hall”, choose the hall’s network, and share again.</source>
        <translation>このパソコン内だけで共有している大会には、スマートフォンから接続できません。まず「会場で共有」をオフにし、会場のネットワークを選んでから、もう一度共有してください。</translation>
    </message>
</context>
<context>
    <name>CopyResultsButton</name>
    <message>
        <source>✓ Results copied</source>
        <translation>✓ コピーしました</translation>
    </message>
    <message>
        <source>Copy results as text</source>
        <translation>結果をテキストでコピー</translation>
    </message>
</context>
<context>
    <name>CorrectionSheet</name>
    <message>
        <source>Recorded</source>
        <translation>記録済み</translation>
    </message>
    <message>
        <source>New score</source>
        <translation>訂正後</translation>
    </message>
    <message>
        <source>The same</source>
        <translation>変更なし</translation>
    </message>
    <message>
        <source>from the side of the player named first</source>
        <translation>先に書かれた選手から見たスコア</translation>
    </message>
    <message>
        <source>They played with the colours reversed</source>
        <translation>黒と白を逆にして対局した</translation>
    </message>
    <message>
        <source>Why</source>
        <translation>理由</translation>
    </message>
    <message>
        <source>For the journal</source>
        <translation>履歴に残ります</translation>
    </message>
    <message>
        <source>Nothing is changed yet.</source>
        <translation>まだ何も変更されていません。</translation>
    </message>
    <message>
        <source>These ranks change; published pairings stay.</source>
        <translation>次の順位が変わります。確定済みの組み合わせは変わりません。</translation>
    </message>
    <message>
        <source>No rank changes.</source>
        <translation>順位は変わりません。</translation>
    </message>
    <message>
        <source>up from %1 to %2</source>
        <translation>%1位から%2位に上昇</translation>
    </message>
    <message>
        <source>down from %1 to %2</source>
        <translation>%1位から%2位に下降</translation>
    </message>
    <message>
        <source>Make the correction</source>
        <translation>訂正する</translation>
    </message>
</context>
<context>
    <name>CountPanel</name>
    <message>
        <source>Count after playing out</source>
        <translation>最後まで打った後の石数</translation>
    </message>
    <message>
        <source>Final count</source>
        <translation>終局時の石数</translation>
    </message>
    <message>
        <source>The winner may stop at any point. Type both sides’ discs; the empty squares go to the loser.</source>
        <translation>勝者は途中で打ち切ることができます。両者の石数を入力してください。空きマスは敗者に加えます。</translation>
    </message>
    <message>
        <source>Type the discs on the board. On a full board one number is enough; with empty squares, give both.</source>
        <translation>盤上の石数を入力してください。盤が埋まっていれば片方の数だけで十分です。空きマスがあるときは両方入力します。</translation>
    </message>
</context>
<context>
    <name>CurlSession</name>
    <message>
        <source>%1 does not take the files: %2. Check the folder’s name, that you may write there, and that it has room.</source>
        <translation>%1 がファイルを受け取りません：%2。フォルダー名、書き込み権限、空き容量を確認してください。</translation>
    </message>
    <message>
        <source>The web space on %1 is full. Make room there.</source>
        <translation>%1 の容量がいっぱいです。空きを作ってください。</translation>
    </message>
    <message>
        <source>%1 wants a password.</source>
        <translation>%1 にはパスワードが必要です。</translation>
    </message>
    <message>
        <source>%1 does not accept that user name and password.</source>
        <translation>%1 がユーザー名とパスワードを受け付けません。</translation>
    </message>
    <message>
        <source>%1 does not accept that user name and key file, or the file needs its passphrase as the password.</source>
        <translation>%1 がユーザー名と鍵ファイルを受け付けません。鍵にパスフレーズがある場合は、パスワード欄に入力してください。</translation>
    </message>
    <message>
        <source>This is the first visit to %1. Its fingerprint is %2. Compare that with the one that your host gives.</source>
        <translation>%1 には初めて接続します。フィンガープリントは %2 です。サーバー会社の案内と同じか確かめてください。</translation>
    </message>
    <message>
        <source>%1 is not the server that it was: its fingerprint is now %2. Someone may be posing as it. Go on only if your host confirms the change.</source>
        <translation>%1 は以前と違うサーバーです。フィンガープリントが %2 に変わっています。なりすましのおそれがあります。サーバー会社が変更を認めた場合だけ続けてください。</translation>
    </message>
    <message>
        <source>%1 has not proved who it is, so nothing is sent: %2. Check its name, and whether this Wi-Fi wants you to log in first.</source>
        <translation>%1 が本物か確認できないため、何も送りません：%2。サーバー名と、この Wi-Fi にログインが必要でないかを確認してください。</translation>
    </message>
    <message>
        <source>%1 offers no encryption, so the password is not sent. Ask your host for FTPS or SFTP.</source>
        <translation>%1 は暗号化に対応していないため、パスワードを送りません。FTPS か SFTP が使えるか、サーバー会社に確認してください。</translation>
    </message>
    <message>
        <source>No connection to %1: %2.</source>
        <translation>%1 に接続できません：%2。</translation>
    </message>
    <message>
        <source>No connection to %1. If this computer is on the internet, check the address.</source>
        <translation>%1 に接続できません。このパソコンがインターネットにつながっているなら、アドレスを確認してください。</translation>
    </message>
</context>
<context>
    <name>DeskAddress</name>
    <message>
        <source>“%1” is not a desk’s address, such as 192.168.1.20:8642.</source>
        <translation>「%1」は本部のアドレスではありません。192.168.1.20:8642 のように入力してください。</translation>
    </message>
    <message>
        <source>“%1” is not a table’s whole link, which ends in /t/ and 32 letters and digits.</source>
        <translation>「%1」は卓のリンクとして不完全です。リンクは /t/ と32文字の英数字で終わります。</translation>
    </message>
</context>
<context>
    <name>DeskHeader</name>
    <message>
        <source>Invent the missing results</source>
        <translation>残りの結果を自動で入れる</translation>
    </message>
    <message>
        <source>Print…</source>
        <translation>印刷…</translation>
    </message>
    <message>
        <source>Finished and locked</source>
        <translation>終了・ロック中</translation>
    </message>
    <message>
        <source>Reopen…</source>
        <translation>再開…</translation>
    </message>
</context>
<context>
    <name>DeskWindow</name>
    <message>
        <source>%1 – Outflank</source>
        <translation>%1 – Outflank</translation>
    </message>
    <message>
        <source>Outflank</source>
        <translation>Outflank</translation>
    </message>
    <message>
        <source>Go to the hall</source>
        <translation>「会場」へ</translation>
    </message>
    <message>
        <source>Go to publishing</source>
        <translation>「ネット公開」へ</translation>
    </message>
</context>
<context>
    <name>DestinationRow</name>
    <message>
        <source>File name</source>
        <translation>ファイル名</translation>
    </message>
    <message>
        <source>✓ Saved in %1</source>
        <translation>✓ %1に保存済み</translation>
    </message>
    <message>
        <source>in %1</source>
        <translation>保存先：%1</translation>
    </message>
    <message>
        <source>Open it</source>
        <translation>開く</translation>
    </message>
    <message>
        <source>Another folder…</source>
        <translation>別のフォルダー…</translation>
    </message>
    <message>
        <source>Folder to save in</source>
        <translation>保存先フォルダー</translation>
    </message>
</context>
<context>
    <name>Disc</name>
    <message>
        <source>Black</source>
        <translation>黒</translation>
    </message>
    <message>
        <source>White</source>
        <translation>白</translation>
    </message>
</context>
<context>
    <name>DiscFields</name>
    <message>
        <source>%1’s discs</source>
        <translation>%1の石数</translation>
    </message>
    <message>
        <source>the rest</source>
        <translation>残り</translation>
    </message>
</context>
<context>
    <name>DisplayPanel</name>
    <message>
        <source>Display</source>
        <translation>表示</translation>
    </message>
    <message>
        <source>Seating</source>
        <translation>座り方</translation>
    </message>
    <message>
        <source>Side by side</source>
        <translation>横並び</translation>
    </message>
    <message>
        <source>Facing</source>
        <translation>対面</translation>
    </message>
    <message>
        <source>Swap sides</source>
        <translation>左右入替</translation>
    </message>
    <message>
        <source>Discs</source>
        <translation>石</translation>
    </message>
    <message>
        <source>Disc colours</source>
        <translation>石の色</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>言語</translation>
    </message>
    <message>
        <source>Full screen</source>
        <translation>全画面</translation>
    </message>
    <message>
        <source>Sounds for the press, low time and the flag</source>
        <translation>ボタン・残りわずか・時間切れの音を鳴らす</translation>
    </message>
    <message>
        <source>Show legal moves on the board</source>
        <translation>打てる場所を盤に表示</translation>
    </message>
    <message>
        <source>Dark theme</source>
        <translation>ダーク表示</translation>
    </message>
    <message>
        <source>The left and right Shift keys are the two buttons. Space starts, pauses and resumes. Typing a square, such as f5, plays it. F11 is full screen.</source>
        <translation>左右のShiftキーが両者のボタンです。Spaceで開始・停止・再開します。f5 のようにマスを入力すると着手できます。F11で全画面になります。</translation>
    </message>
</context>
<context>
    <name>DivisionActions</name>
    <message>
        <source>Division</source>
        <translation>部門</translation>
    </message>
    <message>
        <source>Players</source>
        <translation>選手</translation>
    </message>
    <message>
        <source>Rounds</source>
        <translation>回戦数</translation>
    </message>
    <message>
        <source>Played</source>
        <translation>実施済み</translation>
    </message>
    <message>
        <source>Tables</source>
        <translation>卓</translation>
    </message>
    <message>
        <source>That setting holds for the whole event. Change it with configure.</source>
        <translation>その設定は大会全体のものです。configureで変更してください。</translation>
    </message>
</context>
<context>
    <name>DivisionBar</name>
    <message>
        <source>F6: next</source>
        <translation>F6：次へ</translation>
    </message>
</context>
<context>
    <name>DivisionCommands</name>
    <message>
        <source>%1 players</source>
        <translation>%1人</translation>
    </message>
    <message>
        <source>Entered %1 in %3 as well as %2</source>
        <translation>%1を%2に加えて%3にも登録しました</translation>
    </message>
    <message>
        <source>Moved %1 from %2 to %3</source>
        <translation>%1を%2から%3へ移しました</translation>
    </message>
    <message>
        <source>, </source>
        <translation>、</translation>
    </message>
    <message>
        <source>The game of %1 at table %2 still needs a result.</source>
        <translation>%1の対局（%2番卓）の結果がまだ入っていません。</translation>
    </message>
    <message>
        <source>Added the division %1</source>
        <translation>部門「%1」を追加しました</translation>
    </message>
    <message>
        <source>Removed the division %1</source>
        <translation>部門「%1」を削除しました</translation>
    </message>
    <message>
        <source>Removed the division %1 and its players</source>
        <translation>部門「%1」とその選手を削除しました</translation>
    </message>
    <message>
        <source>Joined %1 to this event</source>
        <translation>%1をこの大会に取り込みました</translation>
    </message>
    <message>
        <source>Its table 1 is now table %1. Print new table cards.</source>
        <translation>元の1番卓は%1番卓になりました。卓カードを印刷し直してください。</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1：%2</translation>
    </message>
    <message>
        <source>The clocks’ logs are still only in %1.</source>
        <translation>時計の記録はまだ%1にしかありません。</translation>
    </message>
    <message>
        <source>%1 is in both files, and was kept as two people. To make them one, give both the number %2.</source>
        <translation>%1は両方のファイルにいますが、別人として残しました。同じ人なら、両方の番号を%2にしてください。</translation>
    </message>
</context>
<context>
    <name>DivisionScope</name>
    <message>
        <source>Division</source>
        <translation>部門</translation>
    </message>
    <message>
        <source>All divisions</source>
        <translation>すべての部門</translation>
    </message>
    <message>
        <source>Only %1</source>
        <translation>%1のみ</translation>
    </message>
</context>
<context>
    <name>DivisionSlides</name>
    <message>
        <source>Finals, round %1</source>
        <translation>決勝トーナメント %1回戦</translation>
    </message>
    <message>
        <source>Table %1</source>
        <translation>%1番卓</translation>
    </message>
    <message>
        <source>Game %1: %2</source>
        <translation>第%1局 %2</translation>
    </message>
    <message>
        <source>%1 (%2/%3)</source>
        <translation>%1（%2/%3）</translation>
    </message>
    <message>
        <source>Bracket</source>
        <translation>トーナメント表</translation>
    </message>
    <message>
        <source>Individual results</source>
        <translation>個人賞</translation>
    </message>
    <message>
        <source>Podium</source>
        <translation>表彰台</translation>
    </message>
    <message>
        <source>Champion</source>
        <translation>優勝</translation>
    </message>
    <message>
        <source>Women’s title</source>
        <translation>女子タイトル</translation>
    </message>
    <message>
        <source>Youth title</source>
        <translation>ユースタイトル</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1：%2</translation>
    </message>
    <message>
        <source>Champions</source>
        <translation>優勝</translation>
    </message>
    <message>
        <source>Teams</source>
        <translation>チーム</translation>
    </message>
    <message>
        <source>Round %1</source>
        <translation>%1回戦</translation>
    </message>
    <message>
        <source>bye</source>
        <translation>不戦勝</translation>
    </message>
    <message>
        <source>Final ranking</source>
        <translation>最終順位</translation>
    </message>
    <message>
        <source>Ranking during the finals</source>
        <translation>決勝トーナメント途中の順位</translation>
    </message>
    <message>
        <source>Rank</source>
        <translation>順位</translation>
    </message>
    <message>
        <source>Standings during round %1</source>
        <translation>%1回戦途中の順位</translation>
    </message>
    <message>
        <source>Points</source>
        <translation>勝ち点</translation>
    </message>
    <message>
        <source>Teams after round %1</source>
        <translation>%1回戦終了時のチーム順位</translation>
    </message>
</context>
<context>
    <name>DivisionText</name>
    <message>
        <source>Main</source>
        <translation>メイン</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1：%2</translation>
    </message>
    <message>
        <source>, </source>
        <translation>、</translation>
    </message>
    <message>
        <source>There is no division “%1”. The event has: %2.</source>
        <translation>部門「%1」はありません。この大会の部門：%2。</translation>
    </message>
</context>
<context>
    <name>DivisionsSheet</name>
    <message>
        <source>Divisions</source>
        <translation>部門</translation>
    </message>
    <message>
        <source>Each division has its own players, rounds and settings. A sign-up sheet with a Division column makes them for you. Tables are numbered through the hall; to leave a gap, give a division its first table.</source>
        <translation>選手・回戦・設定は部門ごとに分かれます。「部門」の列がある申込表を取り込むと、部門は自動で作られます。卓番号は会場全体の通し番号です。番号を空けたいときは、部門の最初の卓を指定してください。</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>名前</translation>
    </message>
    <message>
        <source>Players</source>
        <translation>選手</translation>
    </message>
    <message>
        <source>First table</source>
        <translation>最初の卓</translation>
    </message>
    <message>
        <source>Tables</source>
        <translation>卓</translation>
    </message>
    <message>
        <source>Name of the division</source>
        <translation>部門名</translation>
    </message>
    <message>
        <source>automatic</source>
        <translation>自動</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>削除</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>戻す</translation>
    </message>
    <message>
        <source>A new division’s name</source>
        <translation>新しい部門の名前</translation>
    </message>
    <message>
        <source>Add a division</source>
        <translation>部門を追加</translation>
    </message>
    <message>
        <source>Join another event’s file…</source>
        <translation>別の大会ファイルを取り込む…</translation>
    </message>
    <message>
        <source>Join another event as a division</source>
        <translation>別の大会を部門として取り込む</translation>
    </message>
    <message>
        <source>Events (*.outflank)</source>
        <translation>大会 (*.outflank)</translation>
    </message>
    <message>
        <source>Remove %1</source>
        <translation>%1を削除</translation>
    </message>
    <message>
        <source>Lowest grade</source>
        <translation>段級位の下限</translation>
    </message>
    <message>
        <source>Highest grade</source>
        <translation>段級位の上限</translation>
    </message>
    <message>
        <source>Any</source>
        <translation>不問</translation>
    </message>
    <message>
        <source>Players whose grade belongs in another division: %1</source>
        <translation>段級位が別の部門に当たる選手：%1名</translation>
    </message>
    <message>
        <source>Move them there</source>
        <translation>その部門へ移動</translation>
    </message>
    <message>
        <source>The lowest grade of each class but the last, such as: 3d, 1d</source>
        <translation>各クラスの下限（最下位クラスは不要）。例：三段、初段</translation>
    </message>
    <message>
        <source>Part %1 into classes by grade</source>
        <translation>%1を段級位でクラス分け</translation>
    </message>
    <message>
        <source>Make classes by grade</source>
        <translation>段級位でクラス分け</translation>
    </message>
</context>
<context>
    <name>DraftBar</name>
    <message>
        <source>Switch to it</source>
        <translation>切り替える</translation>
    </message>
    <message>
        <source>This is a draft. It follows any change of attendance until you publish it (Ctrl+Enter).</source>
        <translation>これは組み合わせの案です。確定（Ctrl+Enter）するまで、出欠の変更が自動で反映されます。</translation>
    </message>
    <message>
        <source>Drop my changes</source>
        <translation>手動変更を破棄</translation>
    </message>
    <message>
        <source>Change who plays whom</source>
        <translation>対戦相手を変更</translation>
    </message>
    <message>
        <source>A player</source>
        <translation>選手</translation>
    </message>
    <message>
        <source>Another player</source>
        <translation>もう1人の選手</translation>
    </message>
    <message>
        <source>Swap their places</source>
        <translation>2人を入れ替える</translation>
    </message>
    <message>
        <source>Make them play</source>
        <translation>対戦させる</translation>
    </message>
    <message>
        <source>Give the bye</source>
        <translation>不戦勝にする</translation>
    </message>
    <message>
        <source>Give the bye to %1</source>
        <translation>%1を不戦勝にする</translation>
    </message>
</context>
<context>
    <name>DraftCommands</name>
    <message>
        <source>%1. The changes add %2 to the penalty</source>
        <translation>%1。変更によりペナルティが%2増えます</translation>
    </message>
    <message>
        <source>%1 and %2 swapped colours</source>
        <translation>%1と%2の黒白を入れ替えました</translation>
    </message>
    <message>
        <source>%1 and %2 swapped places</source>
        <translation>%1と%2を入れ替えました</translation>
    </message>
    <message>
        <source>Fixed %1 against %2</source>
        <translation>%1と%2の対局を固定しました</translation>
    </message>
    <message>
        <source>Fixed %1 against %2 and paired the rest</source>
        <translation>%1と%2の対局を固定し、残りを組み直しました</translation>
    </message>
    <message>
        <source>Gave %1 the bye and paired the rest</source>
        <translation>%1を不戦勝にし、残りを組み直しました</translation>
    </message>
    <message>
        <source>Released %1 to the pairing</source>
        <translation>%1の固定を解除しました</translation>
    </message>
    <message>
        <source>Dropped all changes to the draft</source>
        <translation>案の手動変更をすべて破棄しました</translation>
    </message>
</context>
<context>
    <name>EntryListReader</name>
    <message>
        <source>There is no sheet “%1” with anything in it.</source>
        <translation>「%1」というシートがないか、空です。</translation>
    </message>
    <message>
        <source>The sheet “%1” was left out; “%2” was read.</source>
        <translation>シート「%1」は除外し、「%2」を読み込みました。</translation>
    </message>
    <message>
        <source>“%1” is not one of %2.</source>
        <translation>「%1」は、%2のどれにも当てはまりません。</translation>
    </message>
    <message>
        <source>, </source>
        <translation>、</translation>
    </message>
    <message>
        <source>A list has at most %1 MB.</source>
        <translation>リストは%1 MBまでです。</translation>
    </message>
    <message>
        <source>The sheet “%1” is damaged or too large; “%2” was read.</source>
        <translation>シート「%1」は壊れているか大きすぎるため、「%2」を読み込みました。</translation>
    </message>
</context>
<context>
    <name>EntryMatching</name>
    <message>
        <source>The federation lists number %1 as %2.</source>
        <translation>連盟リストでは、番号%1は%2です。</translation>
    </message>
    <message>
        <source>Number %1 is not on the federation’s list.</source>
        <translation>番号%1は連盟リストにありません。</translation>
    </message>
    <message>
        <source>The federation lists %1 players of this name.</source>
        <translation>連盟リストに同名の選手が%1名います。</translation>
    </message>
    <message>
        <source>The federation lists this name under %1.</source>
        <translation>連盟リストでは、この名前の国は%1です。</translation>
    </message>
    <message>
        <source>Another row may also be number %1.</source>
        <translation>ほかの行も番号%1の可能性があります。</translation>
    </message>
    <message>
        <source>Taken for %1 (%2).</source>
        <translation>%1（%2）とみなしました。</translation>
    </message>
    <message>
        <source>%1, line %2 (%3): %4</source>
        <translation>%1、%2行目（%3）：%4</translation>
    </message>
</context>
<context>
    <name>EntryPreviewRow</name>
    <message>
        <source>Who is this?</source>
        <translation>どの選手？</translation>
    </message>
    <message>
        <source>Add line %1</source>
        <translation>%1行目を追加</translation>
    </message>
</context>
<context>
    <name>EntryPreviewSheet</name>
    <message>
        <source>Players from %1</source>
        <translation>%1の選手</translation>
    </message>
    <message>
        <source>Encoding</source>
        <translation>文字コード</translation>
    </message>
    <message>
        <source>Choose the encoding</source>
        <translation>文字コードを選択</translation>
    </message>
    <message>
        <source>Sheet</source>
        <translation>シート</translation>
    </message>
    <message>
        <source>First player on line</source>
        <translation>最初の選手の行</translation>
    </message>
    <message>
        <source>Check that the names read right, and what each column holds.</source>
        <translation>名前が正しく表示されているか、各列の内容が合っているかを確認してください。</translation>
    </message>
    <message>
        <source>Line</source>
        <translation>行</translation>
    </message>
    <message>
        <source>On the federation’s list</source>
        <translation>連盟リストとの照合</translation>
    </message>
    <message>
        <source>Column %1</source>
        <translation>%1列目</translation>
    </message>
    <message>
        <source>Check them in too</source>
        <translation>受付も済ませる</translation>
    </message>
    <message>
        <source>Add the players</source>
        <translation>選手を追加</translation>
    </message>
    <message>
        <source>Notes</source>
        <translation>備考</translation>
    </message>
    <message>
        <source>Divisions by grade</source>
        <translation>段級位で部門に振り分ける</translation>
    </message>
</context>
<context>
    <name>EntryRows</name>
    <message>
        <source>%1 left empty: “%2” cannot be used.</source>
        <translation>%1は空欄にしました。「%2」は使えません。</translation>
    </message>
    <message>
        <source>The row has more cells than the header. Put a name with a comma in quotation marks.</source>
        <translation>この行は見出し行よりセルが多くなっています。カンマを含む名前は引用符で囲んでください。</translation>
    </message>
    <message>
        <source>The name is missing.</source>
        <translation>名前がありません。</translation>
    </message>
    <message>
        <source>“%1” was left out, as the row is hidden.</source>
        <translation>「%1」は非表示の行なので除外しました。</translation>
    </message>
    <message>
        <source>“%1” was left out, as it is a formula’s error.</source>
        <translation>「%1」は数式のエラーなので除外しました。</translation>
    </message>
    <message>
        <source>Left out, as it has no name.</source>
        <translation>名前がないので除外しました。</translation>
    </message>
    <message>
        <source>“%1” was left out, as it is an example.</source>
        <translation>「%1」は記入例なので除外しました。</translation>
    </message>
    <message>
        <source>“%1” was left out, as it is no name.</source>
        <translation>「%1」は名前ではないので除外しました。</translation>
    </message>
    <message>
        <source>Left out, as it repeats the header.</source>
        <translation>見出し行の繰り返しなので除外しました。</translation>
    </message>
    <message>
        <source>“%1” was left out, as it is a total.</source>
        <translation>「%1」は合計なので除外しました。</translation>
    </message>
    <message>
        <source>“%1” was left out, as it is a heading or a remark.</source>
        <translation>「%1」は見出しか注記なので除外しました。</translation>
    </message>
    <message>
        <source>Left out, as you chose.</source>
        <translation>指定により除外しました。</translation>
    </message>
    <message>
        <source>Column %1</source>
        <translation>%1列目</translation>
    </message>
    <message>
        <source>“%1” signed up again, and was joined to line %2.</source>
        <translation>「%1」は重複した申し込みなので、%2行目にまとめました。</translation>
    </message>
    <message>
        <source>They are entered in each of: %1.</source>
        <translation>次のすべてに登録されます：%1。</translation>
    </message>
    <message>
        <source>, </source>
        <translation>、</translation>
    </message>
    <message>
        <source>“%1” is also on line %2. Both were kept, as they may be two people.</source>
        <translation>「%1」は%2行目にもあります。別人かもしれないので両方残しました。</translation>
    </message>
</context>
<context>
    <name>EntryTable</name>
    <message>
        <source>%1, line %2: %3</source>
        <translation>%1、%2行目：%3</translation>
    </message>
    <message>
        <source>%1: The list has no players.</source>
        <translation>%1：リストに選手がいません。</translation>
    </message>
    <message>
        <source>A list with several columns needs a header row with a column “Name”. Without one, say which column holds the names.</source>
        <translation>複数の列があるリストには、「名前」の列を含む見出し行が必要です。ない場合は、名前の列を指定してください。</translation>
    </message>
    <message>
        <source>The columns “%1” and “%2” mean the same. Leave one out.</source>
        <translation>列「%1」と「%2」は同じ内容です。どちらかを除外してください。</translation>
    </message>
    <message>
        <source>Column %1 was left out.</source>
        <translation>%1列目は除外しました。</translation>
    </message>
    <message>
        <source>The column “%1” was left out.</source>
        <translation>列「%1」は除外しました。</translation>
    </message>
    <message>
        <source>Left out, as it is above the header.</source>
        <translation>見出し行より上なので除外しました。</translation>
    </message>
    <message>
        <source>Left out, as the players begin below it.</source>
        <translation>最初の選手の行より上なので除外しました。</translation>
    </message>
    <message>
        <source>Cells beyond column %1 were left out.</source>
        <translation>%1列目より右のセルは除外しました。</translation>
    </message>
    <message>
        <source>The column “%1” was left out, as it only counts the rows.</source>
        <translation>列「%1」は行の連番なので除外しました。</translation>
    </message>
    <message>
        <source>%1, lines %2 to %3: %4</source>
        <translation>%1、%2～%3行目：%4</translation>
    </message>
</context>
<context>
    <name>EventAccess</name>
    <message>
        <source>%1 To go on from the newest sound backup, copy %2</source>
        <translation>%1 正常な最新のバックアップから続けるには、次のファイルをコピーしてください：%2</translation>
    </message>
    <message>
        <source>The event has several divisions. Say which with --division: %1.</source>
        <translation>この大会には部門が複数あります。--division で指定してください：%1。</translation>
    </message>
</context>
<context>
    <name>EventImport</name>
    <message>
        <source>Cannot keep %1 rounds: the file has %2.</source>
        <translation>%1回戦までは残せません。ファイルにあるのは%2回戦までです。</translation>
    </message>
</context>
<context>
    <name>ExportSheet</name>
    <message>
        <source>Export</source>
        <translation>書き出し</translation>
    </message>
    <message>
        <source>Your name</source>
        <translation>お名前</translation>
    </message>
    <message>
        <source>Perfect play from</source>
        <translation>最善進行の探索開始</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>中止</translation>
    </message>
    <message>
        <source>Replace anyway</source>
        <translation>このまま上書き</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>上書き</translation>
    </message>
    <message>
        <source>Save anyway</source>
        <translation>このまま保存</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>保存</translation>
    </message>
    <message>
        <source>Show every player</source>
        <translation>全選手を表示</translation>
    </message>
    <message>
        <source>One file for each division</source>
        <translation>ファイルは部門ごと</translation>
    </message>
    <message>
        <source>Division</source>
        <translation>部門</translation>
    </message>
    <message>
        <source>The published base uses 24, which takes about a second for each game.</source>
        <translation>公開されているデータベースは24です。1局あたり1秒ほどかかります。</translation>
    </message>
</context>
<context>
    <name>Exports</name>
    <message>
        <source>WTHOR holds 19 Latin letters, so %1 is written as “%2”.</source>
        <translation>WTHORの名前はローマ字19文字までなので、%1は「%2」と書き出します。</translation>
    </message>
    <message>
        <source>No game has a transcript, so the file holds no games.</source>
        <translation>棋譜のある対局がないため、ファイルに対局は入りません。</translation>
    </message>
    <message>
        <source>Games that have no transcript, and are left out: %1.</source>
        <translation>棋譜がないため除外する対局：%1局。</translation>
    </message>
    <message>
        <source>Event</source>
        <translation>大会</translation>
    </message>
    <message>
        <source>No round of a main stage is published, so there are no standings.</source>
        <translation>確定した予選の回戦がないため、順位はありません。</translation>
    </message>
    <message>
        <source>A CSV file holds one of the standings, the results and the players.</source>
        <translation>CSVファイルに入るのは、順位表、結果、選手一覧のいずれか1つです。</translation>
    </message>
    <message>
        <source>Games that are left out because it is not known who had Black: %1.</source>
        <translation>黒番が不明のため除外する対局：%1局。</translation>
    </message>
</context>
<context>
    <name>Federation</name>
    <message>
        <source>The federation lists number %1 as %2.</source>
        <translation>連盟リストでは、番号%1は%2です。</translation>
    </message>
</context>
<context>
    <name>FederationList</name>
    <message>
        <source>Left out, as it is not a number followed by a name.</source>
        <translation>「番号 名前」の形ではないため除外しました。</translation>
    </message>
    <message>
        <source>This is not the federation’s list, whose lines read “280016 FAMILY, Given”.</source>
        <translation>これは連盟リストではありません。連盟リストの各行は「280016 FAMILY, Given」の形です。</translation>
    </message>
</context>
<context>
    <name>FeeCommands</name>
    <message>
        <source>%1: %2</source>
        <translation>%1：%2</translation>
    </message>
    <message>
        <source>; </source>
        <translation>、</translation>
    </message>
    <message>
        <source>%1 players</source>
        <translation>%1人</translation>
    </message>
    <message>
        <source>%1 paid %2</source>
        <translation>%1から%2を受け取りました</translation>
    </message>
    <message>
        <source>%1 got %2 back</source>
        <translation>%1に%2を返金しました</translation>
    </message>
    <message>
        <source>Changed the fees</source>
        <translation>参加費を変更しました</translation>
    </message>
    <message>
        <source>Every division has these fees now</source>
        <translation>すべての部門をこの参加費にしました</translation>
    </message>
</context>
<context>
    <name>Fees</name>
    <message>
        <source>Owes %1</source>
        <translation>未納 %1</translation>
    </message>
    <message>
        <source>Give back %1</source>
        <translation>要返金 %1</translation>
    </message>
    <message>
        <source>Paid %1</source>
        <translation>済 %1</translation>
    </message>
    <message>
        <source>members</source>
        <translation>会員</translation>
    </message>
    <message>
        <source>non-members</source>
        <translation>非会員</translation>
    </message>
    <message>
        <source>, </source>
        <translation>、</translation>
    </message>
</context>
<context>
    <name>FeesSheet</name>
    <message>
        <source>Fees</source>
        <translation>参加費</translation>
    </message>
    <message>
        <source>Fees of the division</source>
        <translation>設定する部門</translation>
    </message>
    <message>
        <source>Use these in every division</source>
        <translation>すべての部門に適用</translation>
    </message>
    <message>
        <source>Amount</source>
        <translation>金額</translation>
    </message>
    <message>
        <source>Age from</source>
        <translation>年齢下限</translation>
    </message>
    <message>
        <source>Age up to</source>
        <translation>年齢上限</translation>
    </message>
    <message>
        <source>Member</source>
        <translation>会員</translation>
    </message>
    <message>
        <source>Gender (F or M)</source>
        <translation>性別（F・M）</translation>
    </message>
    <message>
        <source>Tag</source>
        <translation>タグ</translation>
    </message>
    <message>
        <source>Any</source>
        <translation>不問</translation>
    </message>
    <message>
        <source>Members</source>
        <translation>会員のみ</translation>
    </message>
    <message>
        <source>Non-members</source>
        <translation>非会員のみ</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>削除</translation>
    </message>
    <message>
        <source>Add a fee</source>
        <translation>参加費を追加</translation>
    </message>
    <message>
        <source>A player pays the lowest fee whose conditions they meet, or else the one with no condition. An age is the one reached in the event’s year.</source>
        <translation>条件に当てはまるうち最も安い金額になります。どれにも当てはまらなければ、条件のない金額です。年齢は大会の年に達する年齢です。</translation>
    </message>
</context>
<context>
    <name>FileDrop</name>
    <message>
        <source>Drop a list of players, game records or another event</source>
        <translation>選手リスト、棋譜、別の大会をドロップ</translation>
    </message>
    <message>
        <source>Drop an event, a rating file or PAPP’s folder</source>
        <translation>大会、レートファイル、PAPPのフォルダーをドロップ</translation>
    </message>
</context>
<context>
    <name>FileLimits</name>
    <message>
        <source>A file of this kind has at most %1 MB.</source>
        <translation>この種類のファイルは最大%1 MBです。</translation>
    </message>
    <message>
        <source>A file of this kind has at most %1 games.</source>
        <translation>この種類のファイルの対局は最大%1局です。</translation>
    </message>
    <message>
        <source>The game has more than %1 moves.</source>
        <translation>この対局は%1手を超えています。</translation>
    </message>
</context>
<context>
    <name>FileMenu</name>
    <message>
        <source>Open an event, a rating file or a PAPP workfile</source>
        <translation>大会、レートファイル、PAPPの作業ファイルを開く</translation>
    </message>
    <message>
        <source>Events (*.outflank *.outflank-backup *.ELO *.elo *.txt)</source>
        <translation>大会 (*.outflank *.outflank-backup *.ELO *.elo *.txt)</translation>
    </message>
    <message>
        <source>All files (*)</source>
        <translation>すべてのファイル (*)</translation>
    </message>
    <message>
        <source>Open…</source>
        <translation>開く…</translation>
    </message>
    <message>
        <source>Backups…</source>
        <translation>バックアップ…</translation>
    </message>
    <message>
        <source>Import a list of players…</source>
        <translation>選手リストを取り込む…</translation>
    </message>
    <message>
        <source>Paste players from a spreadsheet</source>
        <translation>表計算ソフトから選手を貼り付け</translation>
    </message>
    <message>
        <source>Load the federation’s list…</source>
        <translation>連盟リストを読み込む…</translation>
    </message>
    <message>
        <source>Attach game records…</source>
        <translation>棋譜を追加…</translation>
    </message>
    <message>
        <source>Attach game records to the pairings</source>
        <translation>各対局に棋譜を追加</translation>
    </message>
    <message>
        <source>Games (*.pgn *.PGN *.ggf *.GGF *.wtb *.WTB)</source>
        <translation>棋譜 (*.pgn *.PGN *.ggf *.GGF *.wtb *.WTB)</translation>
    </message>
    <message>
        <source>Print, or save as PDF…</source>
        <translation>印刷・PDF保存…</translation>
    </message>
    <message>
        <source>Rating file for the federation…</source>
        <translation>連盟提出用のレートファイル…</translation>
    </message>
    <message>
        <source>Export: web page, Excel, PAPP, games…</source>
        <translation>書き出し：Web、Excel、PAPP、棋譜…</translation>
    </message>
    <message>
        <source>Import a list of players</source>
        <translation>選手リストを取り込む</translation>
    </message>
    <message>
        <source>Load the federation’s list (joueurs.txt)</source>
        <translation>連盟リスト（joueurs.txt）を読み込む</translation>
    </message>
    <message>
        <source>The federation’s list (*.txt joueurs)</source>
        <translation>連盟リスト (*.txt joueurs)</translation>
    </message>
    <message>
        <source>Lists (*.xlsx *.XLSX *.ods *.csv *.CSV *.tsv *.txt)</source>
        <translation>リスト (*.xlsx *.XLSX *.ods *.csv *.CSV *.tsv *.txt)</translation>
    </message>
    <message>
        <source>Save a report for the developers</source>
        <translation>開発者向けレポートを保存</translation>
    </message>
</context>
<context>
    <name>FileReader</name>
    <message>
        <source>This is not a list of players, an event or a record of games.</source>
        <translation>これは選手リストでも、大会でも、棋譜でもありません。</translation>
    </message>
    <message>
        <source>%1, game %2: The moves do not give its score, %3–%4.</source>
        <translation>%1、%2局目：棋譜がスコア%3–%4と一致しません。</translation>
    </message>
    <message>
        <source>This is an old or password-protected Office file. Save it as xlsx or CSV.</source>
        <translation>古い形式か、パスワード付きのOfficeファイルです。xlsxかCSVで保存し直してください。</translation>
    </message>
    <message>
        <source>%1 holds games, not a list of players.</source>
        <translation>%1は棋譜のファイルで、選手リストではありません。</translation>
    </message>
    <message>
        <source>%1: Only its players were taken.</source>
        <translation>%1：選手だけを取り込みました。</translation>
    </message>
</context>
<context>
    <name>FinalsCommands</name>
    <message>
        <source>%1 has Black</source>
        <translation>%1が黒</translation>
    </message>
    <message>
        <source>%1, and %2 wins a draw</source>
        <translation>%1、引き分けは%2の勝ち</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1：%2</translation>
    </message>
    <message>
        <source>Took back a game of the finals</source>
        <translation>決勝トーナメントの対局を取り消しました</translation>
    </message>
    <message>
        <source>Took back the finals</source>
        <translation>決勝トーナメントを取り消しました</translation>
    </message>
    <message>
        <source>%1 plays no more games of the finals</source>
        <translation>%1は決勝トーナメントの残りを棄権します</translation>
    </message>
    <message>
        <source>%1, and forfeits the open one: %2</source>
        <translation>%1。未終了の対局は負けになります：%2</translation>
    </message>
    <message>
        <source>%1. Taken back: %2</source>
        <translation>%1。取り消した対局：%2</translation>
    </message>
    <message>
        <source>%1, the higher seed, takes either a colour or the win on a draw.</source>
        <translation>上位シードの%1が、黒白の選択か引き分け勝ちの権利のどちらかを取ります。</translation>
    </message>
    <message>
        <source>%1, ahead on discs, picks the colour for game %2.</source>
        <translation>石数で上回る%1が、第%2局の黒白を選びます。</translation>
    </message>
    <message>
        <source>%1, the higher seed, picks the colour for game %2.</source>
        <translation>上位シードの%1が、第%2局の黒白を選びます。</translation>
    </message>
    <message>
        <source>; </source>
        <translation>、</translation>
    </message>
    <message>
        <source>Games given a table, where the players choose the colours: %1</source>
        <translation>卓を割り当てました（計%1局）。手番は伏せ石で決めます</translation>
    </message>
</context>
<context>
    <name>FinalsSettings</name>
    <message>
        <source>as reached in the event’s year</source>
        <translation>大会の年に迎える満年齢</translation>
    </message>
    <message>
        <source>The titles go by each player’s gender and year of birth. A title has its own bracket unless someone of its category reaches the open semi-finals.</source>
        <translation>タイトルの対象は、各選手の性別と生年で決まります。対象の選手が総合の準決勝に進まなかった場合は、タイトル別のトーナメントを行います。</translation>
    </message>
</context>
<context>
    <name>FinalsView</name>
    <message>
        <source>This event has no finals</source>
        <translation>この大会に決勝トーナメントはありません</translation>
    </message>
    <message>
        <source>The bracket is drawn when the main stage is over</source>
        <translation>トーナメント表は予選が終わると作られます</translation>
    </message>
    <message>
        <source>Remove them and play the finals here</source>
        <translation>削除して決勝トーナメントを行う</translation>
    </message>
    <message>
        <source>Final ranking</source>
        <translation>最終順位</translation>
    </message>
    <message>
        <source>Format…</source>
        <translation>方式…</translation>
    </message>
    <message>
        <source>Take the finals back</source>
        <translation>決勝Tを取り消す</translation>
    </message>
    <message>
        <source>Take the last game back</source>
        <translation>最後の対局を取り消す</translation>
    </message>
    <message>
        <source>Takes Black (B)</source>
        <translation>黒を選ぶ (B)</translation>
    </message>
    <message>
        <source>Takes White (W)</source>
        <translation>白を選ぶ (W)</translation>
    </message>
    <message>
        <source>Takes the win on a draw (D)</source>
        <translation>引き分け勝ちの権利を選ぶ (D)</translation>
    </message>
    <message>
        <source>Format of the finals</source>
        <translation>決勝トーナメントの方式</translation>
    </message>
    <message>
        <source>These games came from a rating file. The final ranking below follows them.</source>
        <translation>これらの対局はレートファイルから読み込まれました。下の最終順位はその結果によります。</translation>
    </message>
    <message>
        <source>These games came from a rating file, and do not show who won. The ranking below is the main stage’s.</source>
        <translation>これらの対局はレートファイルから読み込まれ、優勝者が分かりません。下の順位は予選のものです。</translation>
    </message>
    <message>
        <source>Part of the bracket</source>
        <translation>表示するブロック</translation>
    </message>
    <message>
        <source>%1 players are out. They can play on in a Swiss that carries their results.</source>
        <translation>%1名が予選敗退です。成績を持ち越してスイス式で続けられます。</translation>
    </message>
    <message>
        <source>Make the Swiss</source>
        <translation>敗者戦を作る</translation>
    </message>
    <message>
        <source>Give the waiting matches their tables (S)</source>
        <translation>待機中の試合に卓を割り当てる (S)</translation>
    </message>
    <message>
        <source>All choose at the table (S)</source>
        <translation>全試合を伏せ石で (S)</translation>
    </message>
    <message>
        <source>Type the margin and press Enter: +24 if the player on the left won, -8 if they lost.</source>
        <translation>石差を入力してEnter：左の選手の勝ちは +24、負けは -8。</translation>
    </message>
    <message>
        <source>More matches are ready: %1</source>
        <translation>ほかに始められる試合：%1</translation>
    </message>
</context>
<context>
    <name>Firewall</name>
    <message>
        <source>If this computer has a firewall, let TCP port %1 through it.</source>
        <translation>このパソコンにファイアウォールがある場合は、TCPポート%1を許可してください。</translation>
    </message>
    <message>
        <source>The first time, macOS may ask whether Outflank may use the local network. Allow it.</source>
        <translation>初回は、Outflankにローカルネットワークの使用を許可するかmacOSが確認することがあります。許可してください。</translation>
    </message>
    <message>
        <source>In System Settings, allow Outflank under Firewall and under Local Network.</source>
        <translation>システム設定の「ファイアウォール」と「ローカルネットワーク」でOutflankを許可してください。</translation>
    </message>
    <message>
        <source>The first time, Windows asks whether Outflank may use the network. Allow it, for public networks too: Windows counts a hall’s Wi-Fi as one.</source>
        <translation>初回は、Outflankの通信を許可するかWindowsが確認します。会場のWi-Fiはパブリック ネットワークとして扱われるので、パブリックも含めて許可してください。</translation>
    </message>
    <message>
        <source>Windows’ firewall may be keeping them out. In its settings, choose “Change settings”, and tick Outflank under both Private and Public. That needs an administrator.</source>
        <translation>Windowsのファイアウォールが遮断している可能性があります。設定画面で「設定の変更」を選び、Outflankの「プライベート」と「パブリック」の両方にチェックを入れてください。管理者権限が必要です。</translation>
    </message>
</context>
<context>
    <name>FollowUps</name>
    <message>
        <source>%1: %2</source>
        <translation>%1：%2</translation>
    </message>
    <message>
        <source>%1 is still playing in %2, at table %3.</source>
        <translation>%1は%2の%3番卓でまだ対局中です。</translation>
    </message>
    <message>
        <source>%1. Players who are still in a game of another division: %2</source>
        <translation>%1。別の部門で対局中の選手が%2人います</translation>
    </message>
    <message>
        <source>Another division needs table %1, so %2 begins at table %3.</source>
        <translation>%1番卓は別の部門が使うため、%2は%3番卓から始まります。</translation>
    </message>
</context>
<context>
    <name>FormatAdvice</name>
    <message>
        <source>%1 rounds for %2 players will force rematches.</source>
        <translation>%2名で%1回戦を行うと、必ず再戦が起きます。</translation>
    </message>
    <message>
        <source>%1 rounds for %2 players may force a rematch.</source>
        <translation>%2名で%1回戦を行うと、再戦が起きることがあります。</translation>
    </message>
    <message>
        <source>%1 rounds for %2 teams will force rematches.</source>
        <translation>%2チームで%1回戦を行うと、必ず再戦が生じます。</translation>
    </message>
    <message>
        <source>%1 rounds for %2 teams may force a rematch.</source>
        <translation>%2チームで%1回戦を行うと、再戦が生じることがあります。</translation>
    </message>
    <message>
        <source>Only the top %1 of the %2 players are in the bracket.</source>
        <translation>%2名のうち上位%1名だけがトーナメントに入ります。</translation>
    </message>
    <message>
        <source>Suggested for %1 players: %2.</source>
        <translation>%1名の場合のおすすめは%2です。</translation>
    </message>
    <message>
        <source>A knockout takes at most %1 players, and %2 are checked in. Split them into divisions, or play groups first.</source>
        <translation>トーナメントは%1名までですが、%2名が受付済みです。部門に分けるか、予選リーグを行ってください。</translation>
    </message>
    <message>
        <source>%1 players cannot fill %2 groups. Check more in, or lower the groups to %3 or fewer in Settings.</source>
        <translation>%1名では%2組を作れません。受付を増やすか、設定で組数を%3以下にしてください。</translation>
    </message>
    <message>
        <source>%1 are to go on from each group, but the smallest has only %2 players. Let fewer go on, or have fewer groups, in Settings.</source>
        <translation>各組%1名が勝ち上がる設定ですが、最小の組は%2名です。設定で勝ち上がり人数か組数を減らしてください。</translation>
    </message>
    <message>
        <source>%1 is in no team. Give them one under Players, or choose in Settings what the teams go by.</source>
        <translation>%1さんのチームがありません。「選手」で入力するか、設定でチームの分け方を選んでください。</translation>
    </message>
    <message>
        <source>Team matches need at least two teams. Check in the players of another team.</source>
        <translation>団体戦には2チーム以上が必要です。ほかのチームの選手を受付してください。</translation>
    </message>
    <message>
        <source>All against all is for two teams, and there are %1. Correct the players’ teams, or choose a team league in Settings.</source>
        <translation>全員総当たりは2チーム用ですが、%1チームあります。選手のチームを直すか、設定で団体リーグを選んでください。</translation>
    </message>
    <message>
        <source>There are %1 boards, but %2 has only %3 checked in. Check in more of its players, or lower the boards in Settings.</source>
        <translation>%1ボード制ですが、%2は受付済みが%3名だけです。受付を増やすか、設定でボード数を減らしてください。</translation>
    </message>
    <message>
        <source>This round robin would take %1 rounds, and an event has at most %2. Choose a Swiss.</source>
        <translation>この総当たりには%1回戦が必要ですが、大会は最大%2回戦です。スイス式を選んでください。</translation>
    </message>
    <message>
        <source>The schedule takes %1 rounds, so the event has that many, not %2.</source>
        <translation>この日程には%1回戦が必要なため、%2回戦ではなく%1回戦になります。</translation>
    </message>
    <message>
        <source>A round robin of %1 players takes %2 rounds, so the event has that many, not %3.</source>
        <translation>%1人の総当たりには%2回戦が必要なため、%3回戦ではなく%2回戦行います。</translation>
    </message>
    <message>
        <source>%1 has only %2 checked in, so every match has that many boards. If the name is misspelt, correct it under Players.</source>
        <translation>%1は受付済みが%2名だけなので、全試合がそのボード数になります。チーム名の誤記なら「選手」で直してください。</translation>
    </message>
</context>
<context>
    <name>GameFinder</name>
    <message>
        <source>Find a table or a name</source>
        <translation>卓や名前を検索</translation>
    </message>
</context>
<context>
    <name>GameGraph</name>
    <message>
        <source>Graph of the game</source>
        <translation>形勢グラフ</translation>
    </message>
    <message>
        <source>≈ Estimate</source>
        <translation>≈ 推定</translation>
    </message>
    <message>
        <source>Exact</source>
        <translation>完全読み</translation>
    </message>
    <message>
        <source>Black +%1</source>
        <translation>黒 +%1</translation>
    </message>
    <message>
        <source>White +%1</source>
        <translation>白 +%1</translation>
    </message>
</context>
<context>
    <name>GameLogJson</name>
    <message>
        <source>it is not an object</source>
        <translation>オブジェクトではありません</translation>
    </message>
    <message>
        <source>This is not a game log in JSON: %1.</source>
        <translation>JSON形式の対局ログではありません：%1。</translation>
    </message>
</context>
<context>
    <name>GameRecordSheet</name>
    <message>
        <source>Transcript</source>
        <translation>棋譜</translation>
    </message>
    <message>
        <source>Transcript, such as f5d6c3…</source>
        <translation>棋譜（例：f5d6c3…）</translation>
    </message>
    <message>
        <source>Starting position</source>
        <translation>初期配置</translation>
    </message>
    <message>
        <source>Erase last move</source>
        <translation>最後の手を消す</translation>
    </message>
    <message>
        <source>Cut at the fault</source>
        <translation>誤り以降を削除</translation>
    </message>
    <message>
        <source>Keep the moves</source>
        <translation>棋譜を保存</translation>
    </message>
    <message>
        <source>%1 The changes are not kept; close again to drop them.</source>
        <translation>%1 変更は保存されていません。もう一度閉じると破棄されます。</translation>
    </message>
    <message>
        <source>Correct the moves</source>
        <translation>棋譜を修正</translation>
    </message>
    <message>
        <source>Type a paper transcript…</source>
        <translation>紙の棋譜を入力…</translation>
    </message>
    <message>
        <source>Review this game</source>
        <translation>この対局を解析</translation>
    </message>
</context>
<context>
    <name>GameTable</name>
    <message>
        <source>Table</source>
        <translation>卓</translation>
    </message>
    <message>
        <source>Game</source>
        <translation>対局</translation>
    </message>
    <message>
        <source>Black (points so far)</source>
        <translation>黒（現在の勝ち点）</translation>
    </message>
    <message>
        <source>Black</source>
        <translation>黒</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>結果</translation>
    </message>
    <message>
        <source>White (points so far)</source>
        <translation>白（現在の勝ち点）</translation>
    </message>
    <message>
        <source>White</source>
        <translation>白</translation>
    </message>
    <message>
        <source>Why?</source>
        <translation>理由</translation>
    </message>
    <message>
        <source>Why this bye?</source>
        <translation>不戦勝の理由</translation>
    </message>
    <message>
        <source>Player</source>
        <translation>選手</translation>
    </message>
    <message>
        <source>Opponent</source>
        <translation>対戦相手</translation>
    </message>
</context>
<context>
    <name>GameText</name>
    <message>
        <source>Player</source>
        <translation>選手</translation>
    </message>
    <message>
        <source>Opponent</source>
        <translation>対戦相手</translation>
    </message>
    <message>
        <source>%1 – %2: %3</source>
        <translation>%1 – %2：%3</translation>
    </message>
    <message>
        <source>%1 wins by %2</source>
        <translation>%1の%2石勝ち</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1（%2）</translation>
    </message>
</context>
<context>
    <name>Ggf</name>
    <message>
        <source>“%1” is not the start of a game.</source>
        <translation>「%1」は対局データの先頭ではありません。</translation>
    </message>
    <message>
        <source>The game is cut short or damaged.</source>
        <translation>対局データが途中で切れているか、壊れています。</translation>
    </message>
    <message>
        <source>Left out a game with other rules, another board or another start.</source>
        <translation>ルール、盤、初期配置のいずれかが異なる対局を除外しました。</translation>
    </message>
    <message>
        <source>GGF holds a result as a margin, so it loses a ruling or a win at 32–32. Games with such a result: %1.</source>
        <translation>GGFは結果を石差で記録するため、裁定や32–32での勝ちは残りません。該当する対局：%1局。</translation>
    </message>
</context>
<context>
    <name>GradeCommands</name>
    <message>
        <source>Type the lowest grade of each class but the last, such as: 3d, 1d</source>
        <translation>最下位クラスを除く各クラスの下限を入力してください。例：三段、初段</translation>
    </message>
    <message>
        <source>%1; %2</source>
        <translation>%1、%2</translation>
    </message>
    <message>
        <source>Class %1</source>
        <translation>%1クラス</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1：%2</translation>
    </message>
    <message>
        <source>Made classes by grade (%1)</source>
        <translation>段級位でクラス分けしました（%1）</translation>
    </message>
    <message>
        <source>, </source>
        <translation>、</translation>
    </message>
    <message>
        <source>Players moved to the division of their grade: %1</source>
        <translation>%1名を段級位に合う部門へ移動しました</translation>
    </message>
    <message>
        <source>; </source>
        <translation>、</translation>
    </message>
    <message>
        <source>Changed the promotions</source>
        <translation>認定基準を変更しました</translation>
    </message>
    <message>
        <source>A promotion needs a grade.</source>
        <translation>認定する段級位を入力してください。</translation>
    </message>
</context>
<context>
    <name>GradeText</name>
    <message>
        <source>“%1” is not a grade. Write 3d for 3 dan, or 2k for 2 kyu.</source>
        <translation>「%1」は段級位として読めません。三段、2級のように入力してください。</translation>
    </message>
    <message>
        <source>%1 kyu</source>
        <translation>%1級</translation>
    </message>
    <message>
        <source>%1 dan</source>
        <translation>%1段</translation>
    </message>
    <message>
        <source>amateur %1 dan</source>
        <translation>アマ%1段</translation>
    </message>
    <message>
        <source>from %1 up to %2</source>
        <translation>%1〜%2</translation>
    </message>
    <message>
        <source>%1 or higher</source>
        <translation>%1以上</translation>
    </message>
    <message>
        <source>%1 or lower</source>
        <translation>%1以下</translation>
    </message>
</context>
<context>
    <name>GroupCommands</name>
    <message>
        <source>%1, consolation</source>
        <translation>%1 敗者戦</translation>
    </message>
    <message>
        <source>Consolation</source>
        <translation>敗者戦</translation>
    </message>
    <message>
        <source>Made the division %1 for the %2 who are out. Remove from it any who go home.</source>
        <translation>敗退した%2名の部門「%1」を作りました。帰る選手はそこから削除してください。</translation>
    </message>
    <message>
        <source>%1. %2 is now in the knockout, so take them out of %3</source>
        <translation>%1。%2がトーナメントに繰り上がりました。「%3」から外してください</translation>
    </message>
</context>
<context>
    <name>HallRow</name>
    <message>
        <source>Table %1</source>
        <translation>%1番卓</translation>
    </message>
    <message>
        <source>Keep desk’s</source>
        <translation>本部を採用</translation>
    </message>
    <message>
        <source>Take table’s</source>
        <translation>卓を採用</translation>
    </message>
    <message>
        <source>Choose…</source>
        <translation>選択…</translation>
    </message>
    <message>
        <source>Seen</source>
        <translation>了解</translation>
    </message>
    <message>
        <source>Accept</source>
        <translation>承認</translation>
    </message>
    <message>
        <source>Details…</source>
        <translation>詳細…</translation>
    </message>
    <message>
        <source>Details of table %1</source>
        <translation>%1番卓の詳細</translation>
    </message>
    <message>
        <source>Accept once</source>
        <translation>今回だけ承認</translation>
    </message>
    <message>
        <source>Turn down</source>
        <translation>却下</translation>
    </message>
</context>
<context>
    <name>HallTableSheet</name>
    <message>
        <source>Table %1: %2</source>
        <translation>%1番卓：%2</translation>
    </message>
    <message>
        <source>No clock has been started for this game.</source>
        <translation>この対局の時計はまだスタートしていません。</translation>
    </message>
    <message>
        <source>Use its own record</source>
        <translation>端末の記録を使う</translation>
    </message>
    <message>
        <source>Turn it down</source>
        <translation>拒否する</translation>
    </message>
    <message>
        <source>To move the game to a spare device, open the table’s link on it and choose it here. The game goes on there, paused.</source>
        <translation>対局を予備の端末に移すには、その端末で卓のリンクを開き、ここで選んでください。対局は停止した状態で引き継がれます。</translation>
    </message>
    <message>
        <source>Move the game to this computer</source>
        <translation>対局をこのパソコンに移す</translation>
    </message>
    <message>
        <source>Share the event to see this table’s link.</source>
        <translation>大会を共有すると、この卓のリンクが表示されます。</translation>
    </message>
    <message>
        <source>Scan this, or open
%1/join
and type %2.</source>
        <translation>これを読み取るか、
%1/join
を開いて %2 と入力します。</translation>
    </message>
    <message>
        <source>The table’s link</source>
        <translation>卓のリンク</translation>
    </message>
    <message>
        <source>Revoke this link</source>
        <translation>リンクを無効化</translation>
    </message>
    <message>
        <source>Remember it as this table’s clock</source>
        <translation>この卓の時計として登録</translation>
    </message>
    <message>
        <source>Revoking shuts out every device that has the link, forgets the table’s clock, and makes a new link.</source>
        <translation>無効にすると、このリンクを使う端末はすべて接続できなくなり、卓の時計の登録が消え、新しいリンクが作られます。</translation>
    </message>
    <message>
        <source>Record this one</source>
        <translation>この結果を記録</translation>
    </message>
</context>
<context>
    <name>HallView</name>
    <message>
        <source>Share in the hall</source>
        <translation>会場で共有</translation>
    </message>
    <message>
        <source>Network</source>
        <translation>接続先</translation>
    </message>
    <message>
        <source>Port</source>
        <translation>ポート</translation>
    </message>
    <message>
        <source>Live page: %1</source>
        <translation>速報ページ：%1</translation>
    </message>
    <message>
        <source>Table cards…</source>
        <translation>卓カード…</translation>
    </message>
    <message>
        <source>Projector</source>
        <translation>投影画面</translation>
    </message>
    <message>
        <source>Start all</source>
        <translation>一斉開始</translation>
    </message>
    <message>
        <source>Pause all</source>
        <translation>一斉停止</translation>
    </message>
    <message>
        <source>Share the event, and any phone on the same Wi-Fi can be a table’s clock or follow the results. No internet is needed.</source>
        <translation>大会を共有すると、同じWi-Fi上のスマートフォンを卓の時計にしたり、結果を見たりできます。インターネットは不要です。</translation>
    </message>
    <message>
        <source>Resume all</source>
        <translation>一斉再開</translation>
    </message>
    <message>
        <source>Dismiss</source>
        <translation>閉じる</translation>
    </message>
    <message>
        <source>Table</source>
        <translation>卓</translation>
    </message>
    <message>
        <source>Players and times</source>
        <translation>選手と残り時間</translation>
    </message>
    <message>
        <source>Link</source>
        <translation>接続</translation>
    </message>
    <message>
        <source>State and rulings</source>
        <translation>状態と裁定</translation>
    </message>
    <message>
        <source>Accept %1 results</source>
        <translation>%1件の結果を承認</translation>
    </message>
    <message>
        <source>Start %1</source>
        <translation>%1を一斉開始</translation>
    </message>
    <message>
        <source>No phone has connected yet. Try one before the round starts.</source>
        <translation>まだスマートフォンが接続していません。対局開始前に1台試してください。</translation>
    </message>
    <message>
        <source>It does not connect…</source>
        <translation>接続できないとき…</translation>
    </message>
    <message>
        <source>Seen</source>
        <translation>了解</translation>
    </message>
    <message>
        <source>Phones…</source>
        <translation>端末…</translation>
    </message>
    <message>
        <source>Commentary…</source>
        <translation>解説画面…</translation>
    </message>
</context>
<context>
    <name>HiddenDiscPanel</name>
    <message>
        <source>Back</source>
        <translation>戻る</translation>
    </message>
    <message>
        <source>Without the hidden disc</source>
        <translation>伏せ石をやめる</translation>
    </message>
    <message>
        <source>More…</source>
        <translation>その他…</translation>
    </message>
</context>
<context>
    <name>HtmlReport</name>
    <message>
        <source>%1: %2</source>
        <translation>%1：%2</translation>
    </message>
    <message>
        <source>Games</source>
        <translation>棋譜</translation>
    </message>
    <message>
        <source>Finals</source>
        <translation>決勝トーナメント</translation>
    </message>
    <message>
        <source>Standings</source>
        <translation>順位</translation>
    </message>
    <message>
        <source>Prizes</source>
        <translation>表彰</translation>
    </message>
    <message>
        <source>Crosstable</source>
        <translation>星取表</translation>
    </message>
    <message>
        <source>Rounds</source>
        <translation>対戦</translation>
    </message>
    <message>
        <source>Players</source>
        <translation>選手</translation>
    </message>
    <message>
        <source>%1 and %2, colours unknown</source>
        <translation>%1 対 %2（黒白不明）</translation>
    </message>
</context>
<context>
    <name>Inbox</name>
    <message>
        <source>%1: %2</source>
        <translation>%1：%2</translation>
    </message>
    <message>
        <source>Table %1: %2</source>
        <translation>%1番卓：%2</translation>
    </message>
    <message>
        <source>the clock has %1, but the desk has %2. The director decides.</source>
        <translation>時計では%1、本部では%2です。運営がどちらかを選んでください。</translation>
    </message>
    <message>
        <source>%1 waits for the director</source>
        <translation>%1が運営の承認を待っています</translation>
    </message>
    <message>
        <source>the clock has taken its result back</source>
        <translation>時計が結果を取り消しました</translation>
    </message>
    <message>
        <source>%1 stands against the clock</source>
        <translation>時計の結果ではなく%1を採用しました</translation>
    </message>
    <message>
        <source>A result came for a pairing that was taken back or changed: %1.</source>
        <translation>取り消しまたは変更された組み合わせの結果が届きました：%1。</translation>
    </message>
    <message>
        <source>The table has %1, but the desk has %2</source>
        <translation>卓では%1、本部では%2</translation>
    </message>
    <message>
        <source>Result waiting: %1.</source>
        <translation>承認待ちの結果：%1。</translation>
    </message>
    <message>
        <source>clock and desk disagree</source>
        <translation>時計と本部の結果が不一致</translation>
    </message>
    <message>
        <source>%1, but the desk has %2</source>
        <translation>%1、本部では%2</translation>
    </message>
    <message>
        <source>%1, which waits for the director</source>
        <translation>%1（運営の承認待ち）</translation>
    </message>
    <message>
        <source>From device %1</source>
        <translation>端末%1から</translation>
    </message>
    <message>
        <source>%1 stands against %2</source>
        <translation>%2の結果ではなく%1を採用しました</translation>
    </message>
    <message>
        <source>Device %1 is new to the desk</source>
        <translation>端末%1は未登録です</translation>
    </message>
    <message>
        <source>The clock has %1</source>
        <translation>時計では%1</translation>
    </message>
    <message>
        <source>Assistant %1 has %2</source>
        <translation>スタッフ %1の入力：%2</translation>
    </message>
    <message>
        <source>%1 reports: %2</source>
        <translation>%1の申告：%2</translation>
    </message>
    <message>
        <source>%1 and the desk disagree</source>
        <translation>%1と本部の結果が不一致</translation>
    </message>
    <message>
        <source>Device %1 has %2</source>
        <translation>端末%1の記録：%2</translation>
    </message>
    <message>
        <source>Not recorded: %1.</source>
        <translation>記録しませんでした：%1。</translation>
    </message>
</context>
<context>
    <name>InitialsCommands</name>
    <message>
        <source>%1: shown by initials on the internet</source>
        <translation>%1：インターネットではイニシャルで表示</translation>
    </message>
    <message>
        <source>%1: shown by name on the internet</source>
        <translation>%1：インターネットでも氏名を表示</translation>
    </message>
    <message>
        <source>All players</source>
        <translation>全選手</translation>
    </message>
</context>
<context>
    <name>InputFile</name>
    <message>
        <source>%1 is a folder.</source>
        <translation>%1はフォルダーです。</translation>
    </message>
    <message>
        <source>Cannot read %1: %2.</source>
        <translation>%1を読み込めません：%2。</translation>
    </message>
    <message>
        <source>%1 is larger than 200 MB.</source>
        <translation>%1は200 MBを超えています。</translation>
    </message>
    <message>
        <source>%1, offset %2: %3</source>
        <translation>%1、オフセット%2：%3</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1：%2</translation>
    </message>
    <message>
        <source>No file was chosen. If you typed its name, check the spelling.</source>
        <translation>ファイルが選ばれていません。名前を入力した場合は、誤りがないか確認してください。</translation>
    </message>
</context>
<context>
    <name>Inspection</name>
    <message>
        <source>Id</source>
        <translation>番号</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>名前</translation>
    </message>
    <message>
        <source>Country</source>
        <translation>国</translation>
    </message>
    <message>
        <source>Club</source>
        <translation>所属</translation>
    </message>
    <message>
        <source>Rating</source>
        <translation>レート</translation>
    </message>
    <message>
        <source>Players: %1</source>
        <translation>選手：%1名</translation>
    </message>
    <message>
        <source>First</source>
        <translation>選手1</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>スコア</translation>
    </message>
    <message>
        <source>Second</source>
        <translation>選手2</translation>
    </message>
    <message>
        <source>open</source>
        <translation>未了</translation>
    </message>
    <message>
        <source>Event: %1. Rounds: %2.</source>
        <translation>大会：%1。回戦数：%2。</translation>
    </message>
    <message>
        <source>Games: %1</source>
        <translation>対局：%1局</translation>
    </message>
    <message>
        <source>Moves</source>
        <translation>手数</translation>
    </message>
    <message>
        <source>unfinished</source>
        <translation>未終局</translation>
    </message>
    <message>
        <source>Division</source>
        <translation>部門</translation>
    </message>
</context>
<context>
    <name>JapaneseReasons</name>
    <message>
        <source>%1 is number %2 in the order. Points: %3. Margin: %4. Opponents so far: %5.</source>
        <translation>%1は%2番目。勝ち点：%3。石差：%4。これまでの相手：%5。</translation>
    </message>
    <message>
        <source>none</source>
        <translation>なし</translation>
    </message>
    <message>
        <source>, </source>
        <translation>、</translation>
    </message>
    <message>
        <source>The field is odd. %1 is the last in the order among those with the fewest byes.</source>
        <translation>人数が奇数です。不戦勝が最も少ない選手のうち、%1が最下位です。</translation>
    </message>
    <message>
        <source>The field is odd. %1 has the bye, because giving it to someone lower would force a rematch.</source>
        <translation>人数が奇数です。下位の選手を不戦勝にすると再戦が生じるため、%1が不戦勝です。</translation>
    </message>
    <message>
        <source>By points and then margin, %1 is number %2 and %3 is number %4.</source>
        <translation>勝ち点・石差の順で、%1は%2番目、%3は%4番目です。</translation>
    </message>
    <message>
        <source>They meet again because no pairing of this round avoids every rematch.</source>
        <translation>この回戦はどう組んでも再戦を避けられないため、再戦になりました。</translation>
    </message>
    <message>
        <source>Neighbours in that order meet.</source>
        <translation>この順で隣どうしが対戦します。</translation>
    </message>
    <message>
        <source>If %1 met %2, two players further down would meet who should not.</source>
        <translation>%1と%2を当てると、下位で避けるべき対戦が生じます。</translation>
    </message>
    <message>
        <source>%2 has the bye, so %1 meets someone else.</source>
        <translation>%2は不戦勝なので、%1は別の相手と対戦します。</translation>
    </message>
    <message>
        <source>%2 had an opponent before it was the turn of %1.</source>
        <translation>%2は、%1より上位の選手とすでに組まれています。</translation>
    </message>
    <message>
        <source>%1 has already played %2.</source>
        <translation>%1は%2と対戦済みです。</translation>
    </message>
    <message>
        <source>%1 and %2 are kept apart.</source>
        <translation>%1と%2は当たらないようにしています。</translation>
    </message>
    <message>
        <source>The director set this by hand.</source>
        <translation>運営が手動で指定しました。</translation>
    </message>
    <message>
        <source>Round 1 is seeded: the top half meets the bottom half.</source>
        <translation>1回戦はシード順で、上位半分と下位半分が対戦します。</translation>
    </message>
    <message>
        <source>Round 1 is drawn by lot.</source>
        <translation>1回戦は抽選で組みます。</translation>
    </message>
    <message>
        <source>This round was imported, or results or entries have changed since it was paired.</source>
        <translation>この回戦は取り込んだものか、組み合わせ後に結果や参加者が変わっています。</translation>
    </message>
</context>
<context>
    <name>JoinSheet</name>
    <message>
        <source>Another desk or table</source>
        <translation>別の本部・卓に接続</translation>
    </message>
    <message>
        <source>Join a desk</source>
        <translation>本部に接続</translation>
    </message>
    <message>
        <source>For a spare desk, its address is enough. For another table, give the code on its card as well.</source>
        <translation>予備の本部に移るだけなら、アドレスだけで十分です。別の卓に移るときは、その卓カードのコードも入力してください。</translation>
    </message>
    <message>
        <source>Type the address and the code on the table’s card, or paste the table’s whole link.</source>
        <translation>卓カードのアドレスとコードを入力するか、卓のリンク全体を貼り付けてください。</translation>
    </message>
    <message>
        <source>Address or link</source>
        <translation>アドレス・リンク</translation>
    </message>
    <message>
        <source>Code</source>
        <translation>コード</translation>
    </message>
    <message>
        <source>Leave the desk</source>
        <translation>本部から切断</translation>
    </message>
    <message>
        <source>Join</source>
        <translation>接続</translation>
    </message>
</context>
<context>
    <name>KeptOpenings</name>
    <message>
        <source>Load a list of openings to draw from.</source>
        <translation>抽選に使う開始手順のリストを読み込んでください。</translation>
    </message>
    <message>
        <source>This event draws its openings. Load a list of them under Settings.</source>
        <translation>この大会は開始手順を抽選します。「設定」でリストを読み込んでください。</translation>
    </message>
</context>
<context>
    <name>KeysSheet</name>
    <message>
        <source>Keys</source>
        <translation>キー操作</translation>
    </message>
    <message>
        <source>Anywhere</source>
        <translation>どこでも</translation>
    </message>
    <message>
        <source>Ctrl+Enter</source>
        <translation>Ctrl+Enter</translation>
    </message>
    <message>
        <source>The next step</source>
        <translation>次のステップ</translation>
    </message>
    <message>
        <source>The pages</source>
        <translation>ページの切り替え</translation>
    </message>
    <message>
        <source>Undo, redo</source>
        <translation>戻す、進む</translation>
    </message>
    <message>
        <source>The File menu</source>
        <translation>「ファイル」メニュー</translation>
    </message>
    <message>
        <source>Open a file</source>
        <translation>ファイルを開く</translation>
    </message>
    <message>
        <source>Import a list of players</source>
        <translation>選手リストを取り込む</translation>
    </message>
    <message>
        <source>Print, export</source>
        <translation>印刷、書き出し</translation>
    </message>
    <message>
        <source>Find a player or a table</source>
        <translation>選手や卓を検索</translation>
    </message>
    <message>
        <source>The round before, the round after</source>
        <translation>前の回戦、次の回戦</translation>
    </message>
    <message>
        <source>Tab, Esc</source>
        <translation>Tab、Esc</translation>
    </message>
    <message>
        <source>The next control; close a sheet</source>
        <translation>次の項目へ、ダイアログを閉じる</translation>
    </message>
    <message>
        <source>Full screen</source>
        <translation>全画面</translation>
    </message>
    <message>
        <source>A player’s row</source>
        <translation>選手の行</translation>
    </message>
    <message>
        <source>Space</source>
        <translation>Space</translation>
    </message>
    <message>
        <source>Check in</source>
        <translation>受付</translation>
    </message>
    <message>
        <source>Skip the next round</source>
        <translation>次の回戦を休む</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Delete</translation>
    </message>
    <message>
        <source>Withdraw</source>
        <translation>棄権</translation>
    </message>
    <message>
        <source>Enter</source>
        <translation>Enter</translation>
    </message>
    <message>
        <source>Edit</source>
        <translation>編集</translation>
    </message>
    <message>
        <source>A table’s row in the hall</source>
        <translation>「会場」の卓の行</translation>
    </message>
    <message>
        <source>Accept, or mark as seen</source>
        <translation>承認、または了解</translation>
    </message>
    <message>
        <source>Keep the desk’s result, take the table’s</source>
        <translation>本部の結果を採用、卓の結果を採用</translation>
    </message>
    <message>
        <source>Details</source>
        <translation>詳細</translation>
    </message>
    <message>
        <source>A game’s row</source>
        <translation>対局の行</translation>
    </message>
    <message>
        <source>Open clock</source>
        <translation>時計を開く</translation>
    </message>
    <message>
        <source>Replay or add the moves</source>
        <translation>棋譜の再生・入力</translation>
    </message>
    <message>
        <source>Edit the score or the colours</source>
        <translation>スコアや黒白を訂正</translation>
    </message>
    <message>
        <source>Why this pairing?</source>
        <translation>この組み合わせの理由</translation>
    </message>
    <message>
        <source>Forfeits and more</source>
        <translation>不戦敗など</translation>
    </message>
    <message>
        <source>Clear the result</source>
        <translation>結果を消去</translation>
    </message>
    <message>
        <source>In a draft: swap colours, pin</source>
        <translation>案で：黒白入替、固定</translation>
    </message>
    <message>
        <source>On a clock, the left and right Shift keys are the two buttons, and Space starts and pauses it.</source>
        <translation>時計では、左右のShiftキーが両者のボタンになり、Spaceで開始・停止します。</translation>
    </message>
    <message>
        <source>Other lists</source>
        <translation>その他の一覧</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>削除</translation>
    </message>
    <message>
        <source>Move a category up</source>
        <translation>表彰区分を上へ移動</translation>
    </message>
    <message>
        <source>Export: turn a name round</source>
        <translation>書き出し: 姓と名を入れ替える</translation>
    </message>
    <message>
        <source>The next division</source>
        <translation>次の部門</translation>
    </message>
    <message>
        <source>Shift+↓, Ctrl+A</source>
        <translation>Shift+↓、Ctrl+A</translation>
    </message>
    <message>
        <source>Select several</source>
        <translation>複数を選択</translation>
    </message>
    <message>
        <source>Paid, or not paid</source>
        <translation>参加費の済・未納</translation>
    </message>
    <message>
        <source>Paid: whoever was just checked in</source>
        <translation>受付直後の選手を支払済に</translation>
    </message>
    <message>
        <source>Accept from the table’s clock, or a player’s phone</source>
        <translation>卓の時計、選手の端末として承認</translation>
    </message>
    <message>
        <source>Turn down</source>
        <translation>却下</translation>
    </message>
</context>
<context>
    <name>KnownDeviceList</name>
    <message>
        <source>A result counts by itself only from the table’s own clock, or from the phone of one of the two players. The first result from any other device waits on the Hall page, where you say whose it is.</source>
        <translation>自動で記録されるのは、その卓の時計か、対局者のスマートフォンからの結果だけです。それ以外の端末からの最初の結果は「会場」ページで承認を待ちます。そこで誰の端末かを指定します。</translation>
    </message>
    <message>
        <source>Until Outflank is closed, trust any device that has a table’s link</source>
        <translation>Outflankを終了するまで、卓のリンクを持つすべての端末を信頼する</translation>
    </message>
    <message>
        <source>The desk knows no device yet.</source>
        <translation>登録済みの端末はまだありません。</translation>
    </message>
    <message>
        <source>Confirm</source>
        <translation>本人と確認</translation>
    </message>
    <message>
        <source>Confirm: %1</source>
        <translation>本人と確認：%1</translation>
    </message>
    <message>
        <source>Forget it</source>
        <translation>登録を消す</translation>
    </message>
    <message>
        <source>Forget: %1</source>
        <translation>登録を消す：%1</translation>
    </message>
</context>
<context>
    <name>LanguageChoice</name>
    <message>
        <source>Language</source>
        <translation>言語</translation>
    </message>
</context>
<context>
    <name>LateGameBanner</name>
    <message>
        <source>Pair them</source>
        <translation>対局を組む</translation>
    </message>
</context>
<context>
    <name>LeaverSheet</name>
    <message>
        <source>%1 withdraws</source>
        <translation>%1の棄権</translation>
    </message>
    <message>
        <source>Their game at table %1 has no result yet. How did it end?</source>
        <translation>%1番卓の対局の結果がまだありません。どうなりましたか？</translation>
    </message>
    <message>
        <source>They resigned</source>
        <translation>投了した</translation>
    </message>
    <message>
        <source>They never sat down to play</source>
        <translation>席に着かなかった</translation>
    </message>
    <message>
        <source>They are finishing it: I will enter the score</source>
        <translation>最後まで打つ（スコアは後で入力）</translation>
    </message>
</context>
<context>
    <name>LetterheadCommands</name>
    <message>
        <source>%1 is not a PNG, JPEG, GIF or BMP picture.</source>
        <translation>%1はPNG、JPEG、GIF、BMPの画像ではありません。</translation>
    </message>
    <message>
        <source>%1 has %2 × %3 pixels. A logo may have %4 megapixels at most.</source>
        <translation>%1は%2 × %3ピクセルです。ロゴに使えるのは%4メガピクセルまでです。</translation>
    </message>
    <message>
        <source>The picture %1 is damaged.</source>
        <translation>画像%1は壊れています。</translation>
    </message>
    <message>
        <source>%1 is too large for a logo, whose file may have %2 MB at most.</source>
        <translation>%1は大きすぎます。ロゴに使えるファイルは%2 MBまでです。</translation>
    </message>
    <message>
        <source>The event has no logo.</source>
        <translation>この大会にはロゴがありません。</translation>
    </message>
    <message>
        <source>Removed the logo</source>
        <translation>ロゴを削除しました</translation>
    </message>
    <message>
        <source>Set the logo</source>
        <translation>ロゴを設定しました</translation>
    </message>
</context>
<context>
    <name>LetterheadEditor</name>
    <message>
        <source>Remove the logo</source>
        <translation>ロゴを削除</translation>
    </message>
    <message>
        <source>Choose a logo…</source>
        <translation>ロゴを選ぶ…</translation>
    </message>
    <message>
        <source>Choose the event’s logo</source>
        <translation>大会のロゴを選ぶ</translation>
    </message>
    <message>
        <source>Pictures (%1)</source>
        <translation>画像 (%1)</translation>
    </message>
    <message>
        <source>All files (*)</source>
        <translation>すべてのファイル (*)</translation>
    </message>
</context>
<context>
    <name>LineUpSheet</name>
    <message>
        <source>Line-ups for round %1</source>
        <translation>%1回戦のオーダー</translation>
    </message>
    <message>
        <source>Team</source>
        <translation>チーム</translation>
    </message>
    <message>
        <source>Name of the team</source>
        <translation>チーム名</translation>
    </message>
    <message>
        <source>Sits this round out</source>
        <translation>この回戦はお休み</translation>
    </message>
    <message>
        <source>Move %1 up</source>
        <translation>%1を上へ</translation>
    </message>
    <message>
        <source>Move %1 down</source>
        <translation>%1を下へ</translation>
    </message>
    <message>
        <source>The order holds for later rounds too. When a player sits a round out, a reserve comes in. A draft is updated at once.</source>
        <translation>この順番は以降の回戦にも使われます。休む選手がいると補欠が入ります。組み合わせ案にはすぐ反映されます。</translation>
    </message>
</context>
<context>
    <name>LinkButtons</name>
    <message>
        <source>Next game: %1</source>
        <translation>次の対局：%1</translation>
    </message>
    <message>
        <source>Call the arbiter</source>
        <translation>審判を呼ぶ</translation>
    </message>
    <message>
        <source>Arbiter called</source>
        <translation>審判呼び出し中</translation>
    </message>
    <message>
        <source>Call not sent yet</source>
        <translation>呼び出し未送信</translation>
    </message>
    <message>
        <source>Desk…</source>
        <translation>本部…</translation>
    </message>
</context>
<context>
    <name>LinkCode</name>
    <message>
        <source>The link as a QR code</source>
        <translation>リンクのQRコード</translation>
    </message>
</context>
<context>
    <name>ListCommands</name>
    <message>
        <source>, </source>
        <translation>、</translation>
    </message>
    <message>
        <source>%1 was moved to %2, and stays there.</source>
        <translation>%1は%2へ移動済みなので、そのままにしました。</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1：%2</translation>
    </message>
    <message>
        <source>%1 was taken for the player of that name in %2.</source>
        <translation>%1は%2の同名の選手と同じ人として登録しました。</translation>
    </message>
    <message>
        <source>%1 was added beside a player of that name, since their details differ.</source>
        <translation>%1は同名の選手と情報が違うため、別人として追加しました。</translation>
    </message>
    <message>
        <source>Added %1 from %2</source>
        <translation>%2から%1名を追加しました</translation>
    </message>
    <message>
        <source>Added %1 from %2 (%3)</source>
        <translation>%2から%1人を追加しました（%3）</translation>
    </message>
    <message>
        <source>%1; already registered: %2</source>
        <translation>%1（登録済み：%2名）</translation>
    </message>
</context>
<context>
    <name>ListSorting</name>
    <message>
        <source>%1 plays already, and “%2” would be a new division. Add that division first, or read the column as tags.</source>
        <translation>%1はすでに対局しており、「%2」は新しい部門になります。先にその部門を追加するか、この列をタグとして読み込んでください。</translation>
    </message>
    <message>
        <source>, </source>
        <translation>、</translation>
    </message>
    <message>
        <source>%1, line %2: The row names no division, so %3 goes into %4.</source>
        <translation>%1、%2行目：部門が空欄なので、%3は%4に入ります。</translation>
    </message>
    <message>
        <source>%1, line %2: No division is for the grade of %3, who goes into %4.</source>
        <translation>%1の%2行目：%3の段級位に合う部門がないため、%4に入れます。</translation>
    </message>
</context>
<context>
    <name>Listings</name>
    <message>
        <source>Finals</source>
        <translation>決勝トーナメント</translation>
    </message>
    <message>
        <source>Round %1</source>
        <translation>%1回戦</translation>
    </message>
    <message>
        <source>Set by the director</source>
        <translation>運営が指定</translation>
    </message>
    <message>
        <source>%1 wins a draw</source>
        <translation>引き分けは%1の勝ち</translation>
    </message>
    <message>
        <source>; </source>
        <translation>、</translation>
    </message>
    <message>
        <source>Players</source>
        <translation>選手</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>名前</translation>
    </message>
    <message>
        <source>Number</source>
        <translation>番号</translation>
    </message>
    <message>
        <source>Country</source>
        <translation>国</translation>
    </message>
    <message>
        <source>Club</source>
        <translation>所属</translation>
    </message>
    <message>
        <source>Rating</source>
        <translation>レート</translation>
    </message>
    <message>
        <source>Not checked in</source>
        <translation>未受付</translation>
    </message>
    <message>
        <source>Withdrawn</source>
        <translation>棄権</translation>
    </message>
    <message>
        <source>Match</source>
        <translation>対戦</translation>
    </message>
    <message>
        <source>Table</source>
        <translation>卓</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>スコア</translation>
    </message>
    <message>
        <source>The colours of some games are not known.</source>
        <translation>黒白が不明の対局があります。</translation>
    </message>
    <message>
        <source>bye</source>
        <translation>不戦勝</translation>
    </message>
    <message>
        <source>%1, by name</source>
        <translation>%1（名前順）</translation>
    </message>
    <message>
        <source>Colour</source>
        <translation>黒白</translation>
    </message>
    <message>
        <source>Opponent</source>
        <translation>対戦相手</translation>
    </message>
    <message>
        <source>Rank</source>
        <translation>順位</translation>
    </message>
    <message>
        <source>Points</source>
        <translation>勝ち点</translation>
    </message>
    <message>
        <source>Teams after round %1</source>
        <translation>%1回戦終了時のチーム順位</translation>
    </message>
    <message>
        <source>Team</source>
        <translation>チーム</translation>
    </message>
    <message>
        <source>, </source>
        <translation>、</translation>
    </message>
    <message>
        <source>Crosstable after round %1</source>
        <translation>%1回戦終了時の星取表</translation>
    </message>
    <message>
        <source>Each round: the opponent’s rank, then own colour and discs. f is a forfeit.</source>
        <translation>各回戦は、相手の順位、自分の手番と石数の順です。fは不戦です。</translation>
    </message>
    <message>
        <source>Final ranking</source>
        <translation>最終順位</translation>
    </message>
    <message>
        <source>Prizes</source>
        <translation>表彰</translation>
    </message>
    <message>
        <source>Category</source>
        <translation>表彰区分</translation>
    </message>
    <message>
        <source>Place</source>
        <translation>順位</translation>
    </message>
    <message>
        <source>Winner</source>
        <translation>入賞者</translation>
    </message>
    <message>
        <source>Points of all players</source>
        <translation>全員の勝ち点</translation>
    </message>
    <message>
        <source>Black: %1</source>
        <translation>黒：%1</translation>
    </message>
    <message>
        <source>The players choose the colours at the table.</source>
        <translation>手番は伏せ石で決めます。</translation>
    </message>
    <message>
        <source>Each round: the opponent’s rank, then the margin. f is a forfeit.</source>
        <translation>各回戦は、相手の順位、石差の順です。fは不戦です。</translation>
    </message>
    <message>
        <source>Wins the board</source>
        <translation>相手不在で1勝</translation>
    </message>
    <message>
        <source>no game this round</source>
        <translation>この回戦は対局なし</translation>
    </message>
</context>
<context>
    <name>MatchCard</name>
    <message>
        <source>%1 · to play</source>
        <translation>%1 · 対局待ち</translation>
    </message>
</context>
<context>
    <name>MoneyText</name>
    <message>
        <source>“%1” is not an amount. Write it in digits, such as 1500 or 7.50.</source>
        <translation>「%1」は金額として読めません。1500のように数字で入力してください。</translation>
    </message>
</context>
<context>
    <name>Namesakes</name>
    <message>
        <source>older</source>
        <translation>年上</translation>
    </message>
    <message>
        <source>younger</source>
        <translation>年下</translation>
    </message>
    <message>
        <source>no. %1 by age</source>
        <translation>年齢順で%1番目</translation>
    </message>
    <message>
        <source>rated %1</source>
        <translation>レート%1</translation>
    </message>
    <message>
        <source>Player %1</source>
        <translation>選手%1</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1（%2）</translation>
    </message>
    <message>
        <source>, </source>
        <translation>、</translation>
    </message>
</context>
<context>
    <name>NewFile</name>
    <message>
        <source>%1 already exists. An event is never overwritten.</source>
        <translation>%1はすでにあります。大会のファイルは上書きしません。</translation>
    </message>
    <message>
        <source>The folder %1 does not exist.</source>
        <translation>フォルダー%1がありません。</translation>
    </message>
    <message>
        <source>The folder %1 is read-only.</source>
        <translation>フォルダー%1は読み取り専用です。</translation>
    </message>
    <message>
        <source>Cannot create %1: %2.</source>
        <translation>%1を作成できません：%2。</translation>
    </message>
    <message>
        <source>Event</source>
        <translation>大会</translation>
    </message>
</context>
<context>
    <name>NextStep</name>
    <message>
        <source>A result is disputed</source>
        <translation>結果が不一致</translation>
    </message>
    <message>
        <source>Ready to finish</source>
        <translation>終了できます</translation>
    </message>
    <message>
        <source>Finals</source>
        <translation>決勝トーナメント</translation>
    </message>
    <message>
        <source>Round %1: %2 of %3 in</source>
        <translation>%1回戦：結果 %2/%3</translation>
    </message>
    <message>
        <source>Check players in</source>
        <translation>選手を受付</translation>
    </message>
    <message>
        <source>Publish round %1</source>
        <translation>%1回戦を確定</translation>
    </message>
    <message>
        <source>Pair round %1</source>
        <translation>%1回戦を組む</translation>
    </message>
    <message>
        <source>Finished and locked</source>
        <translation>終了・ロック中</translation>
    </message>
</context>
<context>
    <name>OpeningList</name>
    <message>
        <source>This is a finished game, not an opening.</source>
        <translation>これは終局までの棋譜で、開始手順ではありません。</translation>
    </message>
    <message>
        <source>The list has no openings.</source>
        <translation>リストに開始手順がありません。</translation>
    </message>
</context>
<context>
    <name>OutputFile</name>
    <message>
        <source>Cannot keep a copy of %1: %2.</source>
        <translation>%1のコピーを残せません：%2。</translation>
    </message>
    <message>
        <source>%1 is an event or another database, and is never overwritten.</source>
        <translation>%1は大会などのデータベースなので、上書きしません。</translation>
    </message>
    <message>
        <source>%1 is not a file.</source>
        <translation>%1はファイルではありません。</translation>
    </message>
    <message>
        <source>Cannot write %1: %2.</source>
        <translation>%1に書き込めません：%2。</translation>
    </message>
    <message>
        <source>Cannot create the folder %1.</source>
        <translation>フォルダー%1を作成できません。</translation>
    </message>
    <message>
        <source>The earlier %1 is kept as %2.</source>
        <translation>以前の%1は%2として残してあります。</translation>
    </message>
    <message>
        <source>%1 If it is open in another program, close it there.</source>
        <translation>%1 ほかのプログラムで開いている場合は閉じてください。</translation>
    </message>
</context>
<context>
    <name>PairingMenu</name>
    <message>
        <source>Open clock</source>
        <translation>時計を開く</translation>
    </message>
    <message>
        <source>Replay or add the moves</source>
        <translation>棋譜の再生・入力</translation>
    </message>
    <message>
        <source>Edit the score or the colours…</source>
        <translation>スコアや黒白を訂正…</translation>
    </message>
    <message>
        <source>Why this pairing?</source>
        <translation>この組み合わせの理由</translation>
    </message>
    <message>
        <source>Take the clock’s result</source>
        <translation>時計の結果を採用</translation>
    </message>
    <message>
        <source>Keep the desk’s result</source>
        <translation>本部の結果を採用</translation>
    </message>
    <message>
        <source>Clear the result</source>
        <translation>結果を消去</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Delete</translation>
    </message>
    <message>
        <source>Black did not appear</source>
        <translation>黒の不戦敗</translation>
    </message>
    <message>
        <source>White did not appear</source>
        <translation>白の不戦敗</translation>
    </message>
    <message>
        <source>Neither appeared</source>
        <translation>両者不戦敗</translation>
    </message>
    <message>
        <source>Black resigned</source>
        <translation>黒の投了</translation>
    </message>
    <message>
        <source>White resigned</source>
        <translation>白の投了</translation>
    </message>
    <message>
        <source>Black lost on time</source>
        <translation>黒の時間切れ</translation>
    </message>
    <message>
        <source>White lost on time</source>
        <translation>白の時間切れ</translation>
    </message>
    <message>
        <source>Black lost by a foul</source>
        <translation>黒の反則負け</translation>
    </message>
    <message>
        <source>White lost by a foul</source>
        <translation>白の反則負け</translation>
    </message>
    <message>
        <source>%1 did not appear</source>
        <translation>%1の不戦敗</translation>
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
        <source>Take theirs</source>
        <translation>申告を採用</translation>
    </message>
</context>
<context>
    <name>PairingReasons</name>
    <message>
        <source>%1 has not played yet.</source>
        <translation>%1はまだ対局していません。</translation>
    </message>
    <message>
        <source>none</source>
        <translation>なし</translation>
    </message>
    <message>
        <source>down in round %1</source>
        <translation>%1回戦で下位と</translation>
    </message>
    <message>
        <source>up in round %1</source>
        <translation>%1回戦で上位と</translation>
    </message>
    <message>
        <source>, </source>
        <translation>、</translation>
    </message>
    <message>
        <source>%1. Points: %2. Colours so far: %3. Floats: %4.</source>
        <translation>%1。勝ち点：%2。これまでの黒白：%3。階段対戦：%4。</translation>
    </message>
    <message>
        <source>Colours: out of balance after this round, or the same twice running</source>
        <translation>黒白：この回戦で偏りが出る、または同じ色が2回続く</translation>
    </message>
    <message>
        <source>The bye counts as a float down, below the lowest score</source>
        <translation>不戦勝は、最下位よりさらに下との階段対戦として数える</translation>
    </message>
    <message>
        <source>A float: their points differ</source>
        <translation>階段対戦：勝ち点が異なる</translation>
    </message>
    <message>
        <source>Someone floats the same way as last time</source>
        <translation>前回と同じ向きの階段対戦になる選手がいる</translation>
    </message>
    <message>
        <source>This float makes up for an earlier one</source>
        <translation>以前の階段対戦の埋め合わせになる</translation>
    </message>
    <message>
        <source>A float weighs more near the top of the table</source>
        <translation>上位の階段対戦ほど重く数える</translation>
    </message>
    <message>
        <source>They have had a round with no opponent before</source>
        <translation>以前にも相手のいない回戦があった</translation>
    </message>
    <message>
        <source>They have met before</source>
        <translation>すでに対戦している</translation>
    </message>
    <message>
        <source>They are from one country</source>
        <translation>同じ国どうし</translation>
    </message>
    <message>
        <source>They were to be kept apart</source>
        <translation>対戦を避ける指定がある</translation>
    </message>
    <message>
        <source>The other colours cost the same.</source>
        <translation>黒白を逆にしてもペナルティは同じです。</translation>
    </message>
    <message>
        <source>The other colours cost the same. Then the latest round in which the two had different colours is reversed, or else lots are drawn.</source>
        <translation>黒白を逆にしてもペナルティは同じです。この場合は、2人の色が異なった直近の回戦と逆にし、それもなければ抽選で決めます。</translation>
    </message>
    <message>
        <source>The other colours would cost %1 more.</source>
        <translation>黒白を逆にするとペナルティが%1増えます。</translation>
    </message>
    <message>
        <source>The other colours would cost %1 less.</source>
        <translation>黒白を逆にするとペナルティが%1減ります。</translation>
    </message>
    <message>
        <source>The director set this by hand. The round’s manual changes add %1 to its penalty.</source>
        <translation>運営が手動で指定しました。この回戦のペナルティは、手動変更で%1増えています。</translation>
    </message>
    <message>
        <source>The director set this by hand.</source>
        <translation>運営が手動で指定しました。</translation>
    </message>
    <message>
        <source>This round was imported, or changed after it was published.</source>
        <translation>この回戦は、取り込んだものか、確定後に変更されたものです。</translation>
    </message>
    <message>
        <source>The whole round cost %1 when it was paired, and no other pairing cost less.</source>
        <translation>組んだ時点のこの回戦のペナルティは合計%1で、これより小さい組み合わせはありませんでした。</translation>
    </message>
    <message>
        <source>The whole round cost %1 when it was paired, with the director’s changes at other tables.</source>
        <translation>組んだ時点のこの回戦のペナルティは、ほかの卓での運営の変更を含めて合計%1でした。</translation>
    </message>
    <message>
        <source>Round 1 is drawn by lot.</source>
        <translation>1回戦は抽選で組みます。</translation>
    </message>
    <message>
        <source>%1 and %2 are level on points.</source>
        <translation>%1 と %2 は勝ち点が同じです。</translation>
    </message>
    <message>
        <source>%1 has more points than %2. Equal points meet where they can, but no pairing of the whole round was fairer.</source>
        <translation>%1 は %2 より勝ち点が上です。できるだけ同じ勝ち点どうしを組みますが、回戦全体ではこれより公平な組み合わせがありませんでした。</translation>
    </message>
    <message>
        <source>They meet again because no other pairing of the round was fairer.</source>
        <translation>これより公平な組み合わせがないため、再戦になります。</translation>
    </message>
    <message>
        <source>Both were due %1. It went to %2, whose colours would otherwise be more uneven.</source>
        <translation>2人とも%1の番でした。そうしないと黒白がより偏る%2に決まりました。</translation>
    </message>
    <message>
        <source>Both were due %1, and lots gave it to %2.</source>
        <translation>2人とも%1の番だったため、抽選で%2に決まりました。</translation>
    </message>
    <message>
        <source>Both were due %1. It went to %2, who had the other colour when theirs last differed.</source>
        <translation>2人とも%1の番でした。最後に色が分かれた回戦で逆の色だった%2に決まりました。</translation>
    </message>
    <message>
        <source>Each has the colour that was due.</source>
        <translation>2人とも順番どおりの色です。</translation>
    </message>
    <message>
        <source>%1 has %2 again, having had the other colour more often.</source>
        <translation>%1は逆の色が多かったため、今回も%2です。</translation>
    </message>
    <message>
        <source>Results, entries or settings have changed since this round was paired. The figures below are today’s, not those that decided it.</source>
        <translation>この回戦を組んだ後に結果、選手情報または設定が変わりました。以下の数値は組んだ時点ではなく現在のものです。</translation>
    </message>
    <message>
        <source>The field is odd, so %1 has the bye. It goes to someone with few points and no earlier round without an opponent, where there is one. Colours, then lots, decide among equals.</source>
        <translation>人数が奇数のため%1が不戦勝です。不戦勝はできるだけ、相手のいない回戦がまだなく勝ち点の少ない選手に割り当て、同じ条件なら黒白の偏りと抽選で決めます。</translation>
    </message>
    <message>
        <source>It departs from the seeding</source>
        <translation>シード順から外れる</translation>
    </message>
    <message>
        <source>Round 1 is seeded: the top half meets the bottom half.</source>
        <translation>1回戦はシード順で、上位半分と下位半分が対戦します。</translation>
    </message>
    <message>
        <source>%1 has more points than %2. An odd number of players have %3 or more, so one of them must meet someone with fewer.</source>
        <translation>%1は%2より勝ち点が上です。勝ち点%3以上の選手が奇数なので、1人は勝ち点の少ない相手と対戦します。</translation>
    </message>
    <message>
        <source>There is no opponent for them in this round, so they have a bye.</source>
        <translation>この回戦は相手がいないため、不戦勝です。</translation>
    </message>
    <message>
        <source>The director set the colours by hand.</source>
        <translation>運営が手番を指定しました。</translation>
    </message>
    <message>
        <source>The round robin’s schedule gives this game.</source>
        <translation>総当たりの日程で決まった対局です。</translation>
    </message>
    <message>
        <source>The schedule gives this match, and the two teams’ line-ups give its games.</source>
        <translation>対戦チームは日程で、対戦相手は両チームのオーダーで決まります。</translation>
    </message>
    <message>
        <source>Round 1 is drawn by lot. After that each team meets the next in the table that it has not met, and the line-ups give the games.</source>
        <translation>1回戦は抽選です。以降は順位表で次の未対戦チームと当たり、対戦相手はオーダーで決まります。</translation>
    </message>
    <message>
        <source>The director changed other games of this round, and this is how the rest fell.</source>
        <translation>運営がこの回戦のほかの対局を変更し、残りがこの組み合わせになりました。</translation>
    </message>
</context>
<context>
    <name>PairingRow</name>
    <message>
        <source>Not recorded: it needs Enter</source>
        <translation>未記録：Enterで記録</translation>
    </message>
    <message>
        <source>Table %1</source>
        <translation>%1番卓</translation>
    </message>
    <message>
        <source>Result of table %1</source>
        <translation>%1番卓の結果</translation>
    </message>
    <message>
        <source>Swap colours</source>
        <translation>黒白入替</translation>
    </message>
    <message>
        <source>Unpin</source>
        <translation>解除</translation>
    </message>
    <message>
        <source>Pin</source>
        <translation>固定</translation>
    </message>
    <message>
        <source>Why?</source>
        <translation>理由</translation>
    </message>
    <message>
        <source>Keep this</source>
        <translation>本部を採用</translation>
    </message>
    <message>
        <source>Take clock’s</source>
        <translation>時計を採用</translation>
    </message>
    <message>
        <source>Open clock</source>
        <translation>時計を開く</translation>
    </message>
    <message>
        <source>Replay</source>
        <translation>再生</translation>
    </message>
    <message>
        <source>Add moves</source>
        <translation>棋譜入力</translation>
    </message>
    <message>
        <source>More for table %1</source>
        <translation>%1番卓のその他の操作</translation>
    </message>
    <message>
        <source>Take theirs</source>
        <translation>申告を採用</translation>
    </message>
    <message>
        <source>(%1)</source>
        <translation>(%1)</translation>
    </message>
</context>
<context>
    <name>PaperLayouts</name>
    <message>
        <source>The seed, the player, and the discs of each game.</source>
        <translation>シード順位、選手、各対局の石数です。</translation>
    </message>
    <message>
        <source>%1 wins a draw</source>
        <translation>引き分けは%1の勝ち</translation>
    </message>
    <message>
        <source>Discs</source>
        <translation>石数</translation>
    </message>
    <message>
        <source>Signature</source>
        <translation>署名</translation>
    </message>
    <message>
        <source>Empty squares count for the winner.</source>
        <translation>空きマスは勝者の石数に加えます。</translation>
    </message>
    <message>
        <source>Round ____, table ____</source>
        <translation>____回戦&#x3000;____番卓</translation>
    </message>
    <message>
        <source>%1: score slips</source>
        <translation>%1：結果票</translation>
    </message>
    <message>
        <source>Table %1</source>
        <translation>%1番卓</translation>
    </message>
    <message>
        <source>Live results</source>
        <translation>結果速報</translation>
    </message>
    <message>
        <source>Table cards</source>
        <translation>卓カード</translation>
    </message>
    <message>
        <source>%1: transcripts</source>
        <translation>%1：棋譜用紙</translation>
    </message>
    <message>
        <source>Transcripts</source>
        <translation>棋譜用紙</translation>
    </message>
    <message>
        <source>Player’s card</source>
        <translation>対局カード</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>名前</translation>
    </message>
    <message>
        <source>Number</source>
        <translation>番号</translation>
    </message>
    <message>
        <source>Grade</source>
        <translation>段級位</translation>
    </message>
    <message>
        <source>Region or club</source>
        <translation>地域・所属</translation>
    </message>
    <message>
        <source>Round</source>
        <translation>回戦</translation>
    </message>
    <message>
        <source>Opponent</source>
        <translation>対戦相手</translation>
    </message>
    <message>
        <source>Margin</source>
        <translation>石差</translation>
    </message>
    <message>
        <source>Total so far</source>
        <translation>累計</translation>
    </message>
    <message>
        <source>Board %1</source>
        <translation>第%1ボード</translation>
    </message>
    <message>
        <source>Opening: %1</source>
        <translation>開始手順：%1</translation>
    </message>
    <message>
        <source>Had Black</source>
        <translation>黒番</translation>
    </message>
    <message>
        <source>Won the game</source>
        <translation>勝者</translation>
    </message>
    <message>
        <source>Wins at 32–32</source>
        <translation>引分勝ち</translation>
    </message>
    <message>
        <source>Tick the player who had Black.</source>
        <translation>黒番の選手に印を付けてください。</translation>
    </message>
    <message>
        <source>1. Turn flight mode on, then Wi-Fi.
2. Join the hall’s Wi-Fi.
3. Scan with the Camera app, not with a code scanner, and keep the page open.</source>
        <translation>1. 機内モードにし、Wi-Fiをオンにします。
2. 会場のWi-Fiに接続します。
3. コードスキャナーではなくカメラアプリで読み取り、ページを開いたままにします。</translation>
    </message>
    <message>
        <source>1. Turn flight mode on, then Wi-Fi.
2. Join the hall’s Wi-Fi.
3. Scan with the Camera app to find your table.</source>
        <translation>1. 機内モードにし、Wi-Fiをオンにします。
2. 会場のWi-Fiに接続します。
3. カメラアプリで読み取り、卓を探します。</translation>
    </message>
    <message>
        <source>Or open %1
and type %2
Needs iOS 15.1, Chrome 96 or later.</source>
        <translation>または %1 を開いて
%2 を入力してください。
iOS 15.1、Chrome 96 以降が必要です。</translation>
    </message>
    <message>
        <source>Or open %1</source>
        <translation>または %1 を開いてください。</translation>
    </message>
    <message>
        <source>Costliest move: %1</source>
        <translation>最大の石損：%1</translation>
    </message>
    <message>
        <source>In all</source>
        <translation>合計</translation>
    </message>
    <message>
        <source>Grey bars rise with a move’s time. Bars fall with the discs that it lost: black if exact, hollow if estimated.</source>
        <translation>上向きの灰色の棒はその手の考慮時間、下向きの棒は石損です（黒は完全読み、白抜きは推定）。</translation>
    </message>
    <message>
        <source>%1 against %2</source>
        <translation>%1番・対 %2</translation>
    </message>
</context>
<context>
    <name>PaperTranscriptSheet</name>
    <message>
        <source>Find the game</source>
        <translation>棋譜を探す</translation>
    </message>
    <message>
        <source>Keep these moves</source>
        <translation>この棋譜を保存</translation>
    </message>
    <message>
        <source>Type the numbers as they stand, row by row. Two digits move on by themselves; after 1 to 9 press Space. For a square that is empty or cannot be read, type a full stop.</source>
        <translation>用紙の番号をそのまま1行ずつ入力します。2桁なら自動で次のマスへ進み、1〜9の後はスペースキーで進みます。空欄や読めないマスは「.」を入力します。</translation>
    </message>
    <message>
        <source>Clear the grid</source>
        <translation>すべて消す</translation>
    </message>
</context>
<context>
    <name>PappWorkfile</name>
    <message>
        <source>The file ends in the middle of a statement.</source>
        <translation>ファイルが文の途中で終わっています。</translation>
    </message>
    <message>
        <source>“%1” is not a statement of PAPP’s.</source>
        <translation>「%1」はPAPPの文ではありません。</translation>
    </message>
    <message>
        <source>0 is not a player’s number.</source>
        <translation>0は選手の番号に使えません。</translation>
    </message>
    <message>
        <source>An event holds at most %1 players.</source>
        <translation>1大会の選手は%1名までです。</translation>
    </message>
    <message>
        <source>The score has more than 64 discs.</source>
        <translation>スコアが64石を超えています。</translation>
    </message>
    <message>
        <source>A player is paired twice in one round.</source>
        <translation>同じ回戦に2回組まれている選手がいます。</translation>
    </message>
    <message>
        <source>The round is closed while a game has no result.</source>
        <translation>結果のない対局を残したまま、回戦が締められています。</translation>
    </message>
    <message>
        <source>An event has at most %1 rounds.</source>
        <translation>1大会は%1回戦までです。</translation>
    </message>
    <message>
        <source>Players with no name in joueurs or nouveaux.txt beside it: %1.</source>
        <translation>同じフォルダーの joueurs にも nouveaux.txt にも名前がない選手：%1名。</translation>
    </message>
    <message>
        <source>The event’s name is written as “%1”.</source>
        <translation>大会名は「%1」と書き出します。</translation>
    </message>
    <message>
        <source>%1: %2 is written as %3.</source>
        <translation>%1：%2は、%3として書き出します。</translation>
    </message>
    <message>
        <source>a round that both players missed</source>
        <translation>両者とも休んだ回戦</translation>
    </message>
    <message>
        <source>%1: %2 is written as a game played, %3, which changes the quotients.</source>
        <translation>%1：%2は、実際に打った対局（%3）として書き出すため、BQ値が変わります。</translation>
    </message>
    <message>
        <source>%1 has not played and is only in the list of names.</source>
        <translation>%1は対局していないため、名前の一覧にだけ載せます。</translation>
    </message>
    <message>
        <source>%1 is written as absent, which PAPP counts as withdrawn until you bring them back.</source>
        <translation>%1は欠席として書き出します。PAPPでは、復帰させるまで棄権扱いになります。</translation>
    </message>
    <message>
        <source>%1 is still written as present. Take them out in PAPP after this round.</source>
        <translation>%1は出席のまま書き出します。この回戦の後、PAPPで外してください。</translation>
    </message>
    <message>
        <source>%1 skips a later round, which PAPP cannot hold.</source>
        <translation>%1は後の回戦を休む予定ですが、PAPPには記録できません。</translation>
    </message>
    <message>
        <source>%1 has no Latin spelling, and is written as “%2”.</source>
        <translation>%1はローマ字表記がないため、「%2」と書き出します。</translation>
    </message>
    <message>
        <source>times and rule sets</source>
        <translation>持ち時間とルール</translation>
    </message>
    <message>
        <source>the journal</source>
        <translation>履歴</translation>
    </message>
    <message>
        <source>the finals</source>
        <translation>決勝トーナメント</translation>
    </message>
    <message>
        <source>the draft of the next round</source>
        <translation>次の回戦の案</translation>
    </message>
    <message>
        <source>the round-robin schedule</source>
        <translation>総当たりの日程</translation>
    </message>
    <message>
        <source>changed pairing penalties</source>
        <translation>変更した組み合わせのペナルティ</translation>
    </message>
    <message>
        <source>fixed tables and players kept apart</source>
        <translation>卓の固定と対戦を避ける指定</translation>
    </message>
    <message>
        <source>tie-breaks other than Brightwell</source>
        <translation>BQ値以外のタイブレーク</translation>
    </message>
    <message>
        <source>the rounding of the quotient</source>
        <translation>BQ値の丸め</translation>
    </message>
    <message>
        <source>teams and categories</source>
        <translation>チームと表彰区分</translation>
    </message>
    <message>
        <source>players’ clubs and other details</source>
        <translation>選手の所属などの情報</translation>
    </message>
    <message>
        <source>transcripts</source>
        <translation>棋譜</translation>
    </message>
    <message>
        <source>why a game was lost</source>
        <translation>負けの理由</translation>
    </message>
    <message>
        <source>PAPP’s files do not hold: %1.</source>
        <translation>PAPPのファイルに残らないもの：%1。</translation>
    </message>
    <message>
        <source>; </source>
        <translation>、</translation>
    </message>
    <message>
        <source>Players with a provisional number, which PAPP would send to the federation as a real one: %1.</source>
        <translation>仮番号の選手（PAPPは正式な番号として連盟に送ってしまいます）：%1名。</translation>
    </message>
    <message>
        <source>PAPP takes at most %1 players, and this event has %2.</source>
        <translation>PAPPで扱える選手は%1名までですが、この大会には%2名います。</translation>
    </message>
    <message>
        <source>PAPP holds only a main stage, and this event has none.</source>
        <translation>PAPPで扱えるのは予選だけですが、この大会には予選がありません。</translation>
    </message>
    <message>
        <source>Round %1 lacks a result, and PAPP can hold only its last round open.</source>
        <translation>%1回戦に未入力の結果があります。PAPPで未完了のままにできるのは、最後の回戦だけです。</translation>
    </message>
    <message>
        <source>Left out the bye’s score, as it is above 64.</source>
        <translation>不戦勝のスコアが64を超えるため、除きました。</translation>
    </message>
    <message>
        <source>Several players have no game in the open round. None of them was given a bye.</source>
        <translation>進行中の回戦に対局のない選手が複数います。誰も不戦勝にはしていません。</translation>
    </message>
    <message>
        <source>Round %1 is open and has several byes, which are written as players still to be paired.</source>
        <translation>進行中の%1回戦に不戦勝が複数あります。組み合わせ前の選手として書き出します。</translation>
    </message>
    <message>
        <source>A workfile has at most %1 statements.</source>
        <translation>作業ファイルの文は最大%1個です。</translation>
    </message>
    <message>
        <source>The rounds or the players no longer fit the round-robin schedule, so any further round is paired as a Swiss, as in PAPP.</source>
        <translation>対戦または選手が総当たりの予定と合わないため、以降はPAPPと同じくスイス式で組みます。</translation>
    </message>
    <message>
        <source>Some games’ colours are unknown, which PAPP cannot hold. It will take the player who is named first for Black, so do not send the rating file from PAPP.</source>
        <translation>黒白が不明の対局がありますが、PAPPはそれを記録できません。先に書かれた選手を黒として扱うため、レーティングファイルはPAPPから送らないでください。</translation>
    </message>
    <message>
        <source>this system of pairing</source>
        <translation>この組み合わせ方式</translation>
    </message>
    <message>
        <source>pairing by the Japanese Swiss</source>
        <translation>スイス式（石差順）の組み合わせ</translation>
    </message>
    <message>
        <source>groups and team matches</source>
        <translation>予選リーグと団体戦</translation>
    </message>
    <message>
        <source>the margin that is set for a bye</source>
        <translation>不戦勝に設定した石差</translation>
    </message>
    <message>
        <source>PAPP cannot read the name %1, so it is written as “%2”.</source>
        <translation>PAPPは%1という名前を読めないため、「%2」と書き出します。</translation>
    </message>
    <message>
        <source>%1 is written with no country, as “%2” has no known code.</source>
        <translation>「%2」の国コードが不明なため、%1は国なしで書き出します。</translation>
    </message>
    <message>
        <source>PAPP refuses this folder, as it holds both joueurs and joueurs.txt. Move the one that is not the federation’s list elsewhere.</source>
        <translation>このフォルダーにはjoueursとjoueurs.txtの両方があるため、PAPPが起動しません。連盟のリストでないほうを別の場所へ移してください。</translation>
    </message>
    <message>
        <source>PAPP’s list has number %1 as %2, not %3.</source>
        <translation>PAPPのリストでは番号%1は%3ではなく%2です。</translation>
    </message>
    <message>
        <source>In PAPP a bye’s points follow from its discs. To keep the points, a bye is written with %1 discs, not %2.</source>
        <translation>PAPPでは不戦勝の勝ち点が石数で決まります。勝ち点を保つため、%2石ではなく%1石で書き出します。</translation>
    </message>
</context>
<context>
    <name>PausePanel</name>
    <message>
        <source>Paused</source>
        <translation>停止中</translation>
    </message>
    <message>
        <source>Before the game</source>
        <translation>対局の前に</translation>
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
        <source>Arbiter…</source>
        <translation>審判…</translation>
    </message>
    <message>
        <source>Display…</source>
        <translation>表示…</translation>
    </message>
    <message>
        <source>Games…</source>
        <translation>対局…</translation>
    </message>
    <message>
        <source>Join a desk…</source>
        <translation>本部に接続…</translation>
    </message>
    <message>
        <source>The game is over</source>
        <translation>終局</translation>
    </message>
    <message>
        <source>Erase last move</source>
        <translation>最後の手を消す</translation>
    </message>
</context>
<context>
    <name>PersonCells</name>
    <message>
        <source>Name</source>
        <translation>名前</translation>
    </message>
    <message>
        <source>Family name</source>
        <translation>姓</translation>
    </message>
    <message>
        <source>Given name</source>
        <translation>名</translation>
    </message>
    <message>
        <source>Federation number</source>
        <translation>会員番号</translation>
    </message>
    <message>
        <source>Country</source>
        <translation>国</translation>
    </message>
    <message>
        <source>Club</source>
        <translation>所属</translation>
    </message>
    <message>
        <source>Rating</source>
        <translation>レート</translation>
    </message>
    <message>
        <source>Year of birth</source>
        <translation>生年</translation>
    </message>
    <message>
        <source>Gender</source>
        <translation>性別</translation>
    </message>
    <message>
        <source>Team</source>
        <translation>チーム</translation>
    </message>
    <message>
        <source>Tags</source>
        <translation>タグ</translation>
    </message>
    <message>
        <source>“%1…” has more than %2 characters.</source>
        <translation>「%1…」は%2文字を超えています。</translation>
    </message>
    <message>
        <source>A cell has a control character in it.</source>
        <translation>セルに制御文字が含まれています。</translation>
    </message>
    <message>
        <source>“%1” is not a player’s number.</source>
        <translation>「%1」は選手の番号として読めません。</translation>
    </message>
    <message>
        <source>“%1” is not a rating. Give a whole number.</source>
        <translation>「%1」はレートとして読めません。整数で入力してください。</translation>
    </message>
    <message>
        <source>“%1” is not a year of birth. Give four digits.</source>
        <translation>「%1」は生年として読めません。西暦4桁で入力してください。</translation>
    </message>
    <message>
        <source>Name in Latin letters</source>
        <translation>ローマ字氏名</translation>
    </message>
    <message>
        <source>Town</source>
        <translation>地域</translation>
    </message>
    <message>
        <source>Division</source>
        <translation>部門</translation>
    </message>
    <message>
        <source>“%1” is neither yes nor no.</source>
        <translation>「%1」は yes でも no でもありません。</translation>
    </message>
    <message>
        <source>Grade</source>
        <translation>段級位</translation>
    </message>
    <message>
        <source>Reading</source>
        <translation>ふりがな</translation>
    </message>
    <message>
        <source>Member</source>
        <translation>会員</translation>
    </message>
    <message>
        <source>Contact</source>
        <translation>連絡先</translation>
    </message>
    <message>
        <source>Note</source>
        <translation>メモ</translation>
    </message>
    <message>
        <source>Keep as a field</source>
        <translation>項目として残す</translation>
    </message>
</context>
<context>
    <name>PersonMessages</name>
    <message>
        <source>The message is malformed: %1</source>
        <translation>メッセージの形式が正しくありません：%1</translation>
    </message>
</context>
<context>
    <name>PersonRequests</name>
    <message>
        <source>The moves are in the event.</source>
        <translation>棋譜を記録しました。</translation>
    </message>
    <message>
        <source>The desk has been given two different results for this game. The director decides.</source>
        <translation>この対局には異なる2つの結果が届いています。運営が判断します。</translation>
    </message>
    <message>
        <source>The director has decided against this result.</source>
        <translation>運営はこの結果を採用しませんでした。</translation>
    </message>
    <message>
        <source>The result is in the event.</source>
        <translation>結果は大会に反映されました。</translation>
    </message>
    <message>
        <source>The desk has the result. It counts once the director accepts it.</source>
        <translation>結果は本部に届きました。運営が承認すると有効になります。</translation>
    </message>
</context>
<context>
    <name>Pgn</name>
    <message>
        <source>A comment or a variation is opened and never closed.</source>
        <translation>コメントまたは変化手順が閉じられていません。</translation>
    </message>
    <message>
        <source>The file ends before the moves of this game.</source>
        <translation>この対局の手順の前でファイルが終わっています。</translation>
    </message>
    <message>
        <source>A tag is cut short. It should read [Name &quot;value&quot;].</source>
        <translation>タグが途中で切れています。[Name &quot;value&quot;] の形にしてください。</translation>
    </message>
    <message>
        <source>Left out the result “%1”.</source>
        <translation>結果「%1」は除外しました。</translation>
    </message>
</context>
<context>
    <name>PhoneEntries</name>
    <message>
        <source>Give the score.</source>
        <translation>スコアを入力してください。</translation>
    </message>
    <message>
        <source>This game has no draw. Choose who wins at 32–32.</source>
        <translation>この対局に引き分けはありません。「終局の理由」で32–32の勝者を選んでください。</translation>
    </message>
    <message>
        <source>The moves give %1, but the result is %2.</source>
        <translation>棋譜では%1になりますが、結果は%2です。</translation>
    </message>
    <message>
        <source>The moves are legal, but stop before the end of the game.</source>
        <translation>手順に誤りはありませんが、終局前で止まっています。</translation>
    </message>
    <message>
        <source>The moves are legal.</source>
        <translation>手順に誤りはありません。</translation>
    </message>
    <message>
        <source>The moves give that score.</source>
        <translation>棋譜はこのスコアと一致します。</translation>
    </message>
</context>
<context>
    <name>PhonesSheet</name>
    <message>
        <source>Assistants and phones</source>
        <translation>スタッフと端末</translation>
    </message>
    <message>
        <source>Assistants</source>
        <translation>スタッフ</translation>
    </message>
    <message>
        <source>The players’ page</source>
        <translation>選手用ページ</translation>
    </message>
    <message>
        <source>Known devices</source>
        <translation>登録済みの端末</translation>
    </message>
    <message>
        <source>Players may check in and report scores</source>
        <translation>選手が自分で受付とスコアの申告をできる</translation>
    </message>
    <message>
        <source>A player chooses their name on their own phone. Each phone can take one name, and each name one phone. They can check in until round 1 is paired, and the desk tells you who has. A reported score counts only once you accept it.</source>
        <translation>選手は自分のスマートフォンで名前を選びます。1台につき1人、1人につき1台です。受付は1回戦を組むまででき、誰が受付したかは本部に表示されます。申告されたスコアは、承認するまで記録されません。</translation>
    </message>
    <message>
        <source>Share the event to see the link.</source>
        <translation>大会を共有すると、リンクが表示されます。</translation>
    </message>
    <message>
        <source>The players’ link</source>
        <translation>選手用のリンク</translation>
    </message>
</context>
<context>
    <name>PinEditor</name>
    <message>
        <source>Arbiter’s PIN</source>
        <translation>審判用PIN</translation>
    </message>
    <message>
        <source>New PIN</source>
        <translation>新しいPIN</translation>
    </message>
    <message>
        <source>None</source>
        <translation>なし</translation>
    </message>
    <message>
        <source>Remove the PIN</source>
        <translation>PINを削除</translation>
    </message>
    <message>
        <source>Set the PIN</source>
        <translation>PINを設定</translation>
    </message>
</context>
<context>
    <name>PinPanel</name>
    <message>
        <source>Arbiter’s PIN</source>
        <translation>審判用PIN</translation>
    </message>
    <message>
        <source>PIN</source>
        <translation>PIN</translation>
    </message>
    <message>
        <source>That is not the PIN.</source>
        <translation>PINが違います。</translation>
    </message>
    <message>
        <source>Unlock</source>
        <translation>解除</translation>
    </message>
</context>
<context>
    <name>PlainTranscripts</name>
    <message>
        <source>Plain transcripts hold the moves alone, with no names or results.</source>
        <translation>棋譜テキストには手順だけが入り、名前や結果は入りません。</translation>
    </message>
    <message>
        <source>Left out “%1”, which is not moves.</source>
        <translation>「%1」は着手ではないため除外しました。</translation>
    </message>
    <message>
        <source>Left out a game that begins from another position.</source>
        <translation>別の局面から始まる対局を除外しました。</translation>
    </message>
    <message>
        <source>It holds no game from the start of play.</source>
        <translation>初期配置から始まる対局がありません。</translation>
    </message>
    <message>
        <source>Further lines that are not moves, and are left out: %1.</source>
        <translation>着手ではないため除外したその他の行：%1。</translation>
    </message>
</context>
<context>
    <name>PlayerCommands</name>
    <message>
        <source>new to the federation</source>
        <translation>連盟に新規登録</translation>
    </message>
    <message>
        <source>Added %1</source>
        <translation>%1を追加しました</translation>
    </message>
    <message>
        <source>Number %1 is also on line %2.</source>
        <translation>番号%1は%2行目にもあります。</translation>
    </message>
    <message>
        <source>Changed the details of %1</source>
        <translation>%1の情報を変更しました</translation>
    </message>
    <message>
        <source>Removed %1</source>
        <translation>%1を削除しました</translation>
    </message>
    <message>
        <source>Checked in %1</source>
        <translation>%1を受付しました</translation>
    </message>
    <message>
        <source>%1 is not checked in</source>
        <translation>%1は未受付です</translation>
    </message>
    <message>
        <source>%1 skips round %2</source>
        <translation>%1は%2回戦を休みます</translation>
    </message>
    <message>
        <source>%1 plays round %2</source>
        <translation>%1は%2回戦に出場します</translation>
    </message>
    <message>
        <source>%1 withdraws from round %2 on</source>
        <translation>%1は%2回戦から棄権します</translation>
    </message>
    <message>
        <source>%1; table %2: %3</source>
        <translation>%1。%2番卓：%3</translation>
    </message>
    <message>
        <source>%1 is back in the event</source>
        <translation>%1が大会に復帰しました</translation>
    </message>
    <message>
        <source>%1 plays at table %2</source>
        <translation>%1を%2番卓に固定しました</translation>
    </message>
    <message>
        <source>%1 plays at any table</source>
        <translation>%1の卓の固定を解除しました</translation>
    </message>
    <message>
        <source>%1 and %2 are kept apart where possible</source>
        <translation>%1と%2の対戦をできるだけ避けます</translation>
    </message>
    <message>
        <source>%1 and %2 may meet</source>
        <translation>%1と%2の対戦を避ける指定を解除しました</translation>
    </message>
    <message>
        <source>, </source>
        <translation>、</translation>
    </message>
    <message>
        <source>member</source>
        <translation>会員</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1：%2</translation>
    </message>
    <message>
        <source>Added %1. To give them a team, choose Edit</source>
        <translation>%1を追加しました。チームは「編集」で入力してください</translation>
    </message>
</context>
<context>
    <name>PlayerListings</name>
    <message>
        <source>In play</source>
        <translation>対局中</translation>
    </message>
    <message>
        <source>%1: wait for the director to give you a table</source>
        <translation>%1：卓が決まるまでお待ちください</translation>
    </message>
    <message>
        <source>%1: your opponent is not known yet</source>
        <translation>%1：対戦相手はまだ決まっていません</translation>
    </message>
    <message>
        <source>Not in the finals</source>
        <translation>決勝トーナメントには進出していません</translation>
    </message>
    <message>
        <source>No more games</source>
        <translation>対局はすべて終了</translation>
    </message>
    <message>
        <source>No game just now</source>
        <translation>今は対局がありません</translation>
    </message>
    <message>
        <source>Bye: no game this round</source>
        <translation>不戦勝：この回戦は対局なし</translation>
    </message>
    <message>
        <source>Moved to another division</source>
        <translation>別の部門へ移動</translation>
    </message>
    <message>
        <source>Withdrawn</source>
        <translation>棄権</translation>
    </message>
    <message>
        <source>Not checked in: please go to the desk</source>
        <translation>未受付：受付へお越しください</translation>
    </message>
    <message>
        <source>Sits this round out</source>
        <translation>この回戦はお休み</translation>
    </message>
    <message>
        <source>Not paired in this round: please ask at the desk</source>
        <translation>この回戦の組み合わせにありません：受付でお尋ねください</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1：%2</translation>
    </message>
    <message>
        <source>Game by game</source>
        <translation>対戦成績</translation>
    </message>
    <message>
        <source>Round</source>
        <translation>回戦</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>結果</translation>
    </message>
</context>
<context>
    <name>PlayerNames</name>
    <message>
        <source>rated %1</source>
        <translation>レート%1</translation>
    </message>
    <message>
        <source>born %1</source>
        <translation>%1年生まれ</translation>
    </message>
</context>
<context>
    <name>PlayerPlate</name>
    <message>
        <source>Points</source>
        <translation>勝ち点</translation>
    </message>
</context>
<context>
    <name>PlayerReports</name>
    <message>
        <source>Where the discs and the time went</source>
        <translation>石損と時間の使い方</translation>
    </message>
    <message>
        <source>Round</source>
        <translation>回戦</translation>
    </message>
    <message>
        <source>Costliest move</source>
        <translation>最大の石損</translation>
    </message>
    <message>
        <source>From move %1</source>
        <translation>%1手目以降</translation>
    </message>
    <message>
        <source>Moves %1–%2</source>
        <translation>%1〜%2手目</translation>
    </message>
    <message>
        <source>Discs of margin lost against best play, and the time used. ≈ marks an estimate.</source>
        <translation>最善手と比べた石損と、使った時間です。≈は推定です。</translation>
    </message>
</context>
<context>
    <name>PlayerRow</name>
    <message>
        <source>%1 is here</source>
        <translation>%1の受付</translation>
    </message>
    <message>
        <source>Play round %1</source>
        <translation>%1回戦に出る</translation>
    </message>
    <message>
        <source>Skip round %1</source>
        <translation>%1回戦を休む</translation>
    </message>
    <message>
        <source>Bring back</source>
        <translation>復帰</translation>
    </message>
    <message>
        <source>Withdraw</source>
        <translation>棄権</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>削除</translation>
    </message>
    <message>
        <source>Edit</source>
        <translation>編集</translation>
    </message>
    <message>
        <source>%1 has paid</source>
        <translation>%1は支払済</translation>
    </message>
</context>
<context>
    <name>PlayerSearchField</name>
    <message>
        <source>Add or find a player</source>
        <translation>選手を追加・検索</translation>
    </message>
    <message>
        <source>Type a name or a federation number, then Enter</source>
        <translation>名前か会員番号を入力してEnter</translation>
    </message>
    <message>
        <source>Type a name, then Enter</source>
        <translation>名前を入力してEnter</translation>
    </message>
</context>
<context>
    <name>PlayerSheet</name>
    <message>
        <source>Kept apart from</source>
        <translation>対戦を避ける相手</translation>
    </message>
    <message>
        <source>Add or remove a player</source>
        <translation>選手を追加・解除</translation>
    </message>
    <message>
        <source>Skips round</source>
        <translation>休む回戦</translation>
    </message>
    <message>
        <source>Skips round %1</source>
        <translation>%1回戦を休む</translation>
    </message>
    <message>
        <source>Bring back</source>
        <translation>復帰</translation>
    </message>
    <message>
        <source>Withdraw</source>
        <translation>棄権</translation>
    </message>
    <message>
        <source>Remove from the event</source>
        <translation>大会から削除</translation>
    </message>
    <message>
        <source>Each change is saved as you leave its field.</source>
        <translation>変更は、入力欄を離れると保存されます。</translation>
    </message>
    <message>
        <source>New to the federation: the number is not on its list yet</source>
        <translation>連盟の新規選手（番号はまだリストにありません）</translation>
    </message>
    <message>
        <source>Move to</source>
        <translation>部門を移す</translation>
    </message>
    <message>
        <source>Also enter in</source>
        <translation>別の部門にも登録</translation>
    </message>
    <message>
        <source>Also plays in %1</source>
        <translation>%1にも出場</translation>
    </message>
    <message>
        <source>Only for the desk</source>
        <translation>受付用（非公開）</translation>
    </message>
    <message>
        <source>Member</source>
        <translation>会員</translation>
    </message>
    <message>
        <source>Only initials on the internet</source>
        <translation>インターネットではイニシャルのみ</translation>
    </message>
</context>
<context>
    <name>PlayersView</name>
    <message>
        <source>From the roster…</source>
        <translation>過去の参加者名簿…</translation>
    </message>
    <message>
        <source>Update the federation’s list…</source>
        <translation>連盟リストを更新…</translation>
    </message>
    <message>
        <source>Load the federation’s list…</source>
        <translation>連盟リストを読み込む…</translation>
    </message>
    <message>
        <source>No players yet</source>
        <translation>選手はまだいません</translation>
    </message>
    <message>
        <source>Type each name above and press Enter, paste cells from a spreadsheet, or drop an Excel or CSV file here. With the federation’s list (joueurs.txt) loaded, a few letters find a player with their number and rating.</source>
        <translation>上の欄に名前を入力してEnterを押すか、表計算ソフトのセルを貼り付けるか、ExcelやCSVのファイルをここにドロップしてください。連盟リスト（joueurs.txt）を読み込んでおくと、数文字で選手が見つかり、番号とレートも入ります。</translation>
    </message>
    <message>
        <source>Here</source>
        <translation>受付</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>名前</translation>
    </message>
    <message>
        <source>Number</source>
        <translation>番号</translation>
    </message>
    <message>
        <source>Rating</source>
        <translation>レート</translation>
    </message>
    <message>
        <source>Country, club</source>
        <translation>国・所属</translation>
    </message>
    <message>
        <source>Check in everyone</source>
        <translation>全員を受付</translation>
    </message>
    <message>
        <source>Numbers in italics are provisional</source>
        <translation>斜体の番号は仮番号です</translation>
    </message>
    <message>
        <source>Division</source>
        <translation>部門</translation>
    </message>
    <message>
        <source>Status, tags</source>
        <translation>状態・タグ</translation>
    </message>
    <message>
        <source>Show</source>
        <translation>表示</translation>
    </message>
    <message>
        <source>Check in those listed</source>
        <translation>表示中の全員を受付</translation>
    </message>
    <message>
        <source>Space checks in · S skips a round · Delete withdraws · Ctrl or Shift selects several</source>
        <translation>Space：受付 · S：休み · Delete：棄権 · Ctrl・Shift：複数選択</translation>
    </message>
    <message>
        <source>Import sign-ups…</source>
        <translation>申込表を取り込む…</translation>
    </message>
    <message>
        <source>Grade</source>
        <translation>段級位</translation>
    </message>
    <message>
        <source>Fee</source>
        <translation>参加費</translation>
    </message>
    <message>
        <source>Settled (F4)</source>
        <translation>精算済にする（F4）</translation>
    </message>
    <message>
        <source>Fees…</source>
        <translation>参加費…</translation>
    </message>
    <message>
        <source>Space checks in · P marks as paid</source>
        <translation>スペース：受付 · P：支払済</translation>
    </message>
</context>
<context>
    <name>PositionList</name>
    <message>
        <source>%1 has “%2”, but a square is X, O or -.</source>
        <translation>%1が「%2」です。マスは X、O、- のいずれかで書いてください。</translation>
    </message>
    <message>
        <source>The side to move is X or O, not “%1”.</source>
        <translation>手番は「%1」ではなく X か O で書いてください。</translation>
    </message>
    <message>
        <source>One of the four centre squares is empty.</source>
        <translation>中央の4マスに空きがあります。</translation>
    </message>
    <message>
        <source>This position has %1 empty squares. The most that can be solved is %2.</source>
        <translation>この局面は空きマスが%1個あります。完全読みできるのは%2個までです。</translation>
    </message>
    <message>
        <source>The file has no positions.</source>
        <translation>ファイルに局面がありません。</translation>
    </message>
    <message>
        <source>A position has 65 signs: 64 squares, and the side to move. This has %1.</source>
        <translation>局面は65文字（64マスと手番）で書きますが、この行は%1文字です。</translation>
    </message>
</context>
<context>
    <name>PracticeEvent</name>
    <message>
        <source>Practice event</source>
        <translation>練習大会</translation>
    </message>
</context>
<context>
    <name>PrintSheet</name>
    <message>
        <source>Print, or save as PDF</source>
        <translation>印刷・PDF保存</translation>
    </message>
    <message>
        <source>Table cards</source>
        <translation>卓カード</translation>
    </message>
    <message>
        <source>The page as it will be printed</source>
        <translation>印刷プレビュー</translation>
    </message>
    <message>
        <source>Round</source>
        <translation>回戦</translation>
    </message>
    <message>
        <source>A4</source>
        <translation>A4</translation>
    </message>
    <message>
        <source>Letter</source>
        <translation>レター</translation>
    </message>
    <message>
        <source>Previous page</source>
        <translation>前のページ</translation>
    </message>
    <message>
        <source>Page %1 of %2</source>
        <translation>%1 / %2ページ</translation>
    </message>
    <message>
        <source>Next page</source>
        <translation>次のページ</translation>
    </message>
    <message>
        <source>This computer has no printer set up. Save a PDF and print it elsewhere.</source>
        <translation>このパソコンにはプリンタが設定されていません。PDFに保存して、別の場所で印刷してください。</translation>
    </message>
    <message>
        <source>Printer</source>
        <translation>プリンタ</translation>
    </message>
    <message>
        <source>Copies</source>
        <translation>部数</translation>
    </message>
    <message>
        <source>Print</source>
        <translation>印刷</translation>
    </message>
    <message>
        <source>Replace the PDF</source>
        <translation>PDFを上書き</translation>
    </message>
    <message>
        <source>Save as PDF</source>
        <translation>PDFで保存</translation>
    </message>
</context>
<context>
    <name>Printout</name>
    <message>
        <source>List of players</source>
        <translation>選手一覧</translation>
    </message>
    <message>
        <source>Pairings by table</source>
        <translation>組み合わせ（卓順）</translation>
    </message>
    <message>
        <source>Pairings by name</source>
        <translation>組み合わせ（名前順）</translation>
    </message>
    <message>
        <source>Score slips</source>
        <translation>結果票</translation>
    </message>
    <message>
        <source>Blank transcript sheets</source>
        <translation>棋譜用紙（白紙）</translation>
    </message>
    <message>
        <source>Filled transcript sheets</source>
        <translation>棋譜用紙（記入済み）</translation>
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
        <source>Results of all rounds</source>
        <translation>全回戦の結果</translation>
    </message>
    <message>
        <source>Bracket and final ranking</source>
        <translation>トーナメント表と最終順位</translation>
    </message>
    <message>
        <source>Prize list</source>
        <translation>入賞者一覧</translation>
    </message>
    <message>
        <source>Round %1 is not published.</source>
        <translation>%1回戦は確定していません。</translation>
    </message>
    <message>
        <source>%1: there is nothing to print yet.</source>
        <translation>%1：印刷するものがまだありません。</translation>
    </message>
    <message>
        <source>Page %1 of %2</source>
        <translation>%1 / %2ページ</translation>
    </message>
    <message>
        <source>The PDF could not be made.</source>
        <translation>PDFを作成できませんでした。</translation>
    </message>
    <message>
        <source>Nobody has earned a promotion, so there is no certificate to print.</source>
        <translation>昇段・昇級した選手がいないため、印刷する認定証はありません。</translation>
    </message>
    <message>
        <source>Prize certificates</source>
        <translation>賞状</translation>
    </message>
    <message>
        <source>Promotion certificates</source>
        <translation>認定証（昇段・昇級）</translation>
    </message>
    <message>
        <source>Name cards</source>
        <translation>名札</translation>
    </message>
    <message>
        <source>Players’ cards</source>
        <translation>対局カード</translation>
    </message>
    <message>
        <source>No game has been reviewed yet. Review the games first.</source>
        <translation>解析済みの対局がまだありません。先に対局を解析してください。</translation>
    </message>
    <message>
        <source>Players’ reports</source>
        <translation>選手別の解析レポート</translation>
    </message>
</context>
<context>
    <name>PrizeList</name>
    <message>
        <source>Overall</source>
        <translation>総合</translation>
    </message>
    <message>
        <source>Women’s title</source>
        <translation>女子タイトル</translation>
    </message>
    <message>
        <source>Youth title</source>
        <translation>ユースタイトル</translation>
    </message>
    <message>
        <source>Teams</source>
        <translation>チーム</translation>
    </message>
    <message>
        <source>Provisional: there are games still to play.</source>
        <translation>暫定です。まだ対局が残っています。</translation>
    </message>
    <message>
        <source>Level: lots decided</source>
        <translation>同成績のため抽選で決定</translation>
    </message>
    <message>
        <source>This goes by the main stage alone. The finals came from a rating file, and their games do not show who won.</source>
        <translation>これは予選だけによる順位です。決勝トーナメントはレートファイルから読み込まれ、対局からは優勝者が分かりません。</translation>
    </message>
    <message>
        <source>Individual results</source>
        <translation>個人賞</translation>
    </message>
</context>
<context>
    <name>PrizesView</name>
    <message>
        <source>Prize list</source>
        <translation>入賞者一覧</translation>
    </message>
    <message>
        <source>No prizes yet</source>
        <translation>入賞者はまだいません</translation>
    </message>
    <message>
        <source>The list follows the ranking from round 1 on.</source>
        <translation>1回戦から、順位に合わせて更新されます。</translation>
    </message>
    <message>
        <source>Categories</source>
        <translation>表彰区分</translation>
    </message>
    <message>
        <source>No categories</source>
        <translation>表彰区分なし</translation>
    </message>
    <message>
        <source>Up</source>
        <translation>上へ</translation>
    </message>
    <message>
        <source>Edit</source>
        <translation>編集</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>削除</translation>
    </message>
    <message>
        <source>The women’s and youth titles and the team prizes stand apart from the categories.</source>
        <translation>女子・ユースのタイトルとチームの賞は、表彰区分とは別に扱います。</translation>
    </message>
    <message>
        <source>Add a category</source>
        <translation>表彰区分を追加</translation>
    </message>
    <message>
        <source>Add prizes by age, gender, rating, grade or tag. A player may be in several.</source>
        <translation>年齢、性別、レート、段級位、タグごとの賞を追加できます。1人が複数の表彰区分に入ってもかまいません。</translation>
    </message>
    <message>
        <source>Promotions</source>
        <translation>昇段・昇級</translation>
    </message>
    <message>
        <source>State the promotions…</source>
        <translation>認定基準を設定…</translation>
    </message>
    <message>
        <source>Grades for a place or for a number of wins.</source>
        <translation>順位や勝数に応じて段級位を認定します。</translation>
    </message>
</context>
<context>
    <name>Progress</name>
    <message>
        <source>Searching %1 of %2; Ctrl+C cancels</source>
        <translation>%2件中%1件目を探索中（Ctrl+Cで中止）</translation>
    </message>
</context>
<context>
    <name>ProjectorControls</name>
    <message>
        <source>Next</source>
        <translation>次へ</translation>
    </message>
    <message>
        <source>On the projector: %1</source>
        <translation>投影中：%1</translation>
    </message>
    <message>
        <source>Previous</source>
        <translation>前へ</translation>
    </message>
    <message>
        <source>Held</source>
        <translation>固定中</translation>
    </message>
    <message>
        <source>Hold</source>
        <translation>固定</translation>
    </message>
    <message>
        <source>Switch off</source>
        <translation>投影を終了</translation>
    </message>
    <message>
        <source>What the projector shows</source>
        <translation>投影する内容</translation>
    </message>
    <message>
        <source>Division</source>
        <translation>部門</translation>
    </message>
    <message>
        <source>Featured board</source>
        <translation>注目の対局</translation>
    </message>
    <message>
        <source>Screen</source>
        <translation>表示する画面</translation>
    </message>
</context>
<context>
    <name>ProjectorWindow</name>
    <message>
        <source>Projector – Outflank</source>
        <translation>投影画面 – Outflank</translation>
    </message>
    <message>
        <source>On your phone: %1</source>
        <translation>スマートフォンから：%1</translation>
    </message>
</context>
<context>
    <name>PromotionText</name>
    <message>
        <source>Place %1 or better: %2</source>
        <translation>%1位以内：%2</translation>
    </message>
    <message>
        <source>Wins, %1 or more: %2</source>
        <translation>%1勝以上：%2</translation>
    </message>
    <message>
        <source>Japan’s limits</source>
        <translation>日本の認定制限</translation>
    </message>
    <message>
        <source>at most %1</source>
        <translation>上限%1</translation>
    </message>
    <message>
        <source>no grade</source>
        <translation>無級</translation>
    </message>
    <message>
        <source>stays %1</source>
        <translation>%1のまま</translation>
    </message>
    <message>
        <source>Place %1</source>
        <translation>%1位</translation>
    </message>
    <message>
        <source>Wins: %1</source>
        <translation>%1勝</translation>
    </message>
    <message>
        <source>%1. Not %2, which is above the event’s ceiling.</source>
        <translation>%1。%2は大会の上限を超えます。</translation>
    </message>
    <message>
        <source>%1. Not %2: a player rises two steps at most, or to 1 dan.</source>
        <translation>%1。昇段は2段階（または初段）までのため、%2にはなりません。</translation>
    </message>
    <message>
        <source>%1. Not %2: a dan needs an event of five games.</source>
        <translation>%1。段位の認定には5局以上の大会が必要なため、%2にはなりません。</translation>
    </message>
</context>
<context>
    <name>PromotionsSheet</name>
    <message>
        <source>Promotions</source>
        <translation>昇段・昇級</translation>
    </message>
    <message>
        <source>A player earns the highest grade whose condition they meet. A promotion never lowers a grade. Wins are those before the finals, and a bye is one.</source>
        <translation>条件を満たすうち最も高い段級位を認定します。段級位が下がることはありません。勝数は予選のもので、不戦勝も含みます。</translation>
    </message>
    <message>
        <source>Wins, at least</source>
        <translation>勝数（以上）</translation>
    </message>
    <message>
        <source>Down to place</source>
        <translation>順位（以内）</translation>
    </message>
    <message>
        <source>Grade</source>
        <translation>段級位</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>削除</translation>
    </message>
    <message>
        <source>Add one by place</source>
        <translation>順位の基準を追加</translation>
    </message>
    <message>
        <source>Add one by wins</source>
        <translation>勝数の基準を追加</translation>
    </message>
    <message>
        <source>Ceiling</source>
        <translation>認定の上限</translation>
    </message>
    <message>
        <source>Japan’s limits</source>
        <translation>日本の認定制限</translation>
    </message>
    <message>
        <source>Japan’s limits: a dan needs an event of five games, and a player rises two steps at most, but may always reach 1 dan. The usual ceiling is 4 dan at a national qualifier, 3 at a block event and 2 at a branch event.</source>
        <translation>日本の認定制限：段位の認定には5局以上の大会が必要で、昇段は2段階までです（初段へは一度に上がれます）。上限は通常、全国大会の予選で四段、ブロック大会で三段、支部大会で二段です。</translation>
    </message>
</context>
<context>
    <name>PublishSheet</name>
    <message>
        <source>Publish on the internet</source>
        <translation>インターネットに公開</translation>
    </message>
    <message>
        <source>1. What readers see</source>
        <translation>1. 公開する内容</translation>
    </message>
    <message>
        <source>Pairings, results, standings, prizes, live boards and games, with names, clubs, grades and ratings. Never a year of birth, a contact, a fee or a note.</source>
        <translation>組み合わせ、結果、順位、入賞者、盤面中継、棋譜を、氏名・所属・段級位・レーティングとともに公開します。生年、連絡先、参加費、メモは公開されません。</translation>
    </message>
    <message>
        <source>For one player, such as a child: open them on the Players page, and tick “Only initials on the internet”.</source>
        <translation>お子さんなど 1 人だけの場合は、「選手」ページでその選手を開き、「インターネットではイニシャルのみ」にチェックします。</translation>
    </message>
    <message>
        <source>Making the preview…</source>
        <translation>プレビューを作成中…</translation>
    </message>
    <message>
        <source>Preview in the browser</source>
        <translation>ブラウザーでプレビュー</translation>
    </message>
    <message>
        <source>2. Where it goes</source>
        <translation>2. 公開先</translation>
    </message>
    <message>
        <source>It matches: trust this server</source>
        <translation>一致：このサーバーを信頼する</translation>
    </message>
    <message>
        <source>Stop publishing</source>
        <translation>更新を停止</translation>
    </message>
    <message>
        <source>Start publishing</source>
        <translation>公開を開始</translation>
    </message>
    <message>
        <source>Leave it off</source>
        <translation>停止したままにする</translation>
    </message>
</context>
<context>
    <name>Publishing</name>
    <message>
        <source>%1 Outflank keeps trying.</source>
        <translation>%1 自動で再試行します。</translation>
    </message>
    <message>
        <source>%1 Publishing has stopped. The password goes in OUTFLANK_PUBLISH_PASSWORD, and a key file in --publish-key.</source>
        <translation>%1 公開を停止しました。パスワードは OUTFLANK_PUBLISH_PASSWORD、鍵ファイルは --publish-key で指定します。</translation>
    </message>
    <message>
        <source>%1 Publishing has stopped. If it is right, give it with --publish-host-key.</source>
        <translation>%1 公開を停止しました。正しければ --publish-host-key で指定してください。</translation>
    </message>
    <message>
        <source>%1 Publishing has stopped.</source>
        <translation>%1 公開を停止しました。</translation>
    </message>
    <message>
        <source>The site at %1 is up to date.</source>
        <translation>%1 のサイトは最新です。</translation>
    </message>
    <message>
        <source>The site at %1 lacks the last changes.</source>
        <translation>%1 のサイトには最後の変更が届いていません。</translation>
    </message>
</context>
<context>
    <name>Rail</name>
    <message>
        <source>Outflank</source>
        <translation>Outflank</translation>
    </message>
    <message>
        <source>File ▾</source>
        <translation>ファイル ▾</translation>
    </message>
    <message>
        <source>Players</source>
        <translation>選手</translation>
    </message>
    <message>
        <source>Rounds</source>
        <translation>対戦</translation>
    </message>
    <message>
        <source>Standings</source>
        <translation>順位</translation>
    </message>
    <message>
        <source>Finals</source>
        <translation>決勝T</translation>
    </message>
    <message>
        <source>Hall</source>
        <translation>会場</translation>
    </message>
    <message>
        <source>Prizes</source>
        <translation>表彰</translation>
    </message>
    <message>
        <source>Journal</source>
        <translation>履歴</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>設定</translation>
    </message>
    <message>
        <source>Keys</source>
        <translation>キー操作</translation>
    </message>
    <message>
        <source>The season</source>
        <translation>シーズン</translation>
    </message>
    <message>
        <source>Close event</source>
        <translation>大会を閉じる</translation>
    </message>
    <message>
        <source>Divisions…</source>
        <translation>部門…</translation>
    </message>
    <message>
        <source>Publish…</source>
        <translation>ネット公開…</translation>
    </message>
    <message>
        <source>Review</source>
        <translation>解析</translation>
    </message>
</context>
<context>
    <name>RatingChecks</name>
    <message>
        <source>provisional number</source>
        <translation>仮番号</translation>
    </message>
    <message>
        <source>no Latin spelling</source>
        <translation>ローマ字表記なし</translation>
    </message>
    <message>
        <source>no country</source>
        <translation>国なし</translation>
    </message>
    <message>
        <source>no ISO country code</source>
        <translation>ISO国コードなし</translation>
    </message>
    <message>
        <source>The federation would reject %1 (number %2): %3.</source>
        <translation>%1（番号%2）は連盟に受理されません：%3。</translation>
    </message>
    <message>
        <source>, </source>
        <translation>、</translation>
    </message>
    <message>
        <source>%1 is written with the family name “%2”.</source>
        <translation>%1は、姓を「%2」として書き出します。</translation>
    </message>
    <message>
        <source>This is a practice event. Do not send it to the federation.</source>
        <translation>これは練習大会です。連盟には送らないでください。</translation>
    </message>
    <message>
        <source>The event is not over. Only the games that have a result are written.</source>
        <translation>大会はまだ終わっていません。結果のある対局だけを書き出します。</translation>
    </message>
    <message>
        <source>date</source>
        <translation>日付</translation>
    </message>
    <message>
        <source>country</source>
        <translation>国</translation>
    </message>
    <message>
        <source>sender</source>
        <translation>送信者</translation>
    </message>
    <message>
        <source>Not given, and written as “??”: %1.</source>
        <translation>未入力のため「??」と書き出す項目：%1。</translation>
    </message>
    <message>
        <source>The numbers run from %1 to %2. Check that they are the federation’s, and not the entry list’s own.</source>
        <translation>番号が%1から%2までの連番です。名簿の通し番号ではなく連盟の番号であることを確認してください。</translation>
    </message>
</context>
<context>
    <name>RatingCommands</name>
    <message>
        <source>Changed the details of %1 players</source>
        <translation>%1名の情報を変更しました</translation>
    </message>
    <message>
        <source>; </source>
        <translation>、</translation>
    </message>
    <message>
        <source>, </source>
        <translation>、</translation>
    </message>
</context>
<context>
    <name>RatingFile</name>
    <message>
        <source>This round is not counted in the table, as line %1 began the finals.</source>
        <translation>%1行目から決勝トーナメントが始まっているため、この回戦は予選の順位に含めません。</translation>
    </message>
    <message>
        <source>Left out a player who has no number.</source>
        <translation>番号のない選手を除外しました。</translation>
    </message>
    <message>
        <source>“%1” is not a whole game.</source>
        <translation>「%1」は対局として不完全です。</translation>
    </message>
    <message>
        <source>Left out “%1”, which is not a game.</source>
        <translation>「%1」は対局ではないため除外しました。</translation>
    </message>
    <message>
        <source>Left out a game that does not have two known players.</source>
        <translation>両方の選手を特定できない対局を除外しました。</translation>
    </message>
    <message>
        <source>Kept the winner but not the discs, which are more than 64.</source>
        <translation>石数が64を超えているため、勝者だけを取り込みました。</translation>
    </message>
    <message>
        <source>Left out a second line for player %1.</source>
        <translation>選手%1の重複した行を除外しました。</translation>
    </message>
    <message>
        <source>An event has at most %1 rounds.</source>
        <translation>1大会は%1回戦までです。</translation>
    </message>
    <message>
        <source>Round %1 holds a player twice, so this game went into round %2.</source>
        <translation>%1回戦に同じ選手が2回出てくるため、この対局は%2回戦に入れました。</translation>
    </message>
    <message>
        <source>Games with no round mark went into the first round in which both players are free.</source>
        <translation>回戦の印がない対局は、両者が空いている最初の回戦に入れました。</translation>
    </message>
    <message>
        <source>Player %1 is listed with %2 points, but the main stage’s games give %3.</source>
        <translation>選手%1の勝ち点は%2と書かれていますが、予選の対局から計算すると%3です。</translation>
    </message>
    <message>
        <source>The rating file has no games.</source>
        <translation>レートファイルに対局がありません。</translation>
    </message>
    <message>
        <source>An event holds at most %1 players.</source>
        <translation>1大会の選手は%1名までです。</translation>
    </message>
    <message>
        <source>%1 is left out: a rating file has no sign for a double loss.</source>
        <translation>%1は除外します。レートファイルでは両者負けを表せません。</translation>
    </message>
    <message>
        <source>No game has been played, so there is nothing to rate.</source>
        <translation>まだ対局が行われていないため、レート計算の対象がありません。</translation>
    </message>
    <message>
        <source>A rating file has at most %1 comments.</source>
        <translation>レートファイルのコメントは最大%1行です。</translation>
    </message>
    <message>
        <source>Left out “%1”, which does not fit this event.</source>
        <translation>「%1」はこの大会と合わないため除外しました。</translation>
    </message>
    <message>
        <source>Only the leaders play after round %1, so their games are taken as finals.</source>
        <translation>%1回戦の後は上位者だけが対局しているため、決勝トーナメントとして扱います。</translation>
    </message>
    <message>
        <source>The federation reads only Latin letters, so “%1” is written as “%2”.</source>
        <translation>連盟はローマ字しか読み取れないため、「%1」は「%2」と書き出します。</translation>
    </message>
</context>
<context>
    <name>RatingFormView</name>
    <message>
        <source>Give %2 to the %1 with no country</source>
        <translation>国が未入力の%1名を%2にする</translation>
    </message>
    <message>
        <source>Player</source>
        <translation>選手</translation>
    </message>
    <message>
        <source>Family name, Latin</source>
        <translation>姓（ローマ字）</translation>
    </message>
    <message>
        <source>Given name</source>
        <translation>名</translation>
    </message>
    <message>
        <source>Country</source>
        <translation>国</translation>
    </message>
    <message>
        <source>Number</source>
        <translation>番号</translation>
    </message>
    <message>
        <source>✓ ready</source>
        <translation>✓ 完了</translation>
    </message>
    <message>
        <source>Family name of %1</source>
        <translation>%1の姓</translation>
    </message>
    <message>
        <source>Given name of %1</source>
        <translation>%1の名</translation>
    </message>
    <message>
        <source>Country of %1</source>
        <translation>%1の国</translation>
    </message>
    <message>
        <source>Number of %1</source>
        <translation>%1の番号</translation>
    </message>
    <message>
        <source>New player</source>
        <translation>新規選手</translation>
    </message>
    <message>
        <source>Load the list…</source>
        <translation>リストを読み込む…</translation>
    </message>
    <message>
        <source>Accept the offered numbers</source>
        <translation>提案された番号をすべて使う</translation>
    </message>
    <message>
        <source>Family names that are a guess: %1. If one is the wrong way round, press F2 in its row or click ⇄.</source>
        <translation>姓を推測した選手: %1人。姓と名が逆なら、その行で F2 を押すか ⇄ をクリックしてください。</translation>
    </message>
    <message>
        <source>They are right</source>
        <translation>このままで正しい</translation>
    </message>
    <message>
        <source>family name guessed</source>
        <translation>姓は推測</translation>
    </message>
    <message>
        <source>Turn the name of %1</source>
        <translation>%1 の姓と名を入れ替える</translation>
    </message>
    <message>
        <source>Latin spellings that are proposed: %1. Type over any that the player spells otherwise.</source>
        <translation>ローマ字表記の候補：%1名。本人のつづりと違うものは書き換えてください。</translation>
    </message>
    <message>
        <source>Accept the spellings</source>
        <translation>すべて採用</translation>
    </message>
    <message>
        <source>Accept the spelling</source>
        <translation>この表記を採用</translation>
    </message>
</context>
<context>
    <name>Refused</name>
    <message>
        <source>A division needs a name.</source>
        <translation>部門の名前を入力してください。</translation>
    </message>
    <message>
        <source>A division’s name has at most %1 characters.</source>
        <translation>部門名は%1文字までです。</translation>
    </message>
    <message>
        <source>There is a division “%1” already.</source>
        <translation>部門「%1」はすでにあります。</translation>
    </message>
    <message>
        <source>An event has at most %1 divisions.</source>
        <translation>1つの大会の部門は%1個までです。</translation>
    </message>
    <message>
        <source>An event needs at least one division.</source>
        <translation>大会には部門が1つ以上必要です。</translation>
    </message>
    <message>
        <source>That division is no longer in the event.</source>
        <translation>その部門はもう大会にありません。</translation>
    </message>
    <message>
        <source>%1 has begun. Take its rounds back first.</source>
        <translation>%1はすでに始まっています。先に回戦を取り消してください。</translation>
    </message>
    <message>
        <source>%1 is finished and locked. Reopen it to change anything.</source>
        <translation>%1は終了し、ロックされています。変更するには再開してください。</translation>
    </message>
    <message>
        <source>The event is finished and locked. Reopen it to change anything.</source>
        <translation>大会は終了し、ロックされています。変更するには大会を再開してください。</translation>
    </message>
    <message>
        <source>Choose another division of this event.</source>
        <translation>この大会の別の部門を選んでください。</translation>
    </message>
    <message>
        <source>%1 plays in %2 already.</source>
        <translation>%1はすでに%2に出場しています。</translation>
    </message>
    <message>
        <source>They are in that division already.</source>
        <translation>すでにその部門に入っています。</translation>
    </message>
    <message>
        <source>%1 may still play in the finals of %2. Withdraw them there first, or let them play in both.</source>
        <translation>%1は%2の決勝トーナメントにまだ出場する可能性があります。先にそちらを棄権させるか、両方に登録してください。</translation>
    </message>
    <message>
        <source>Table %1 belongs to another division.</source>
        <translation>%1番卓は別の部門が使っています。</translation>
    </message>
    <message>
        <source>“%1” is part of this event already.</source>
        <translation>「%1」はすでにこの大会に含まれています。</translation>
    </message>
    <message>
        <source>A practice event and a real one cannot be joined.</source>
        <translation>練習大会と本番の大会は1つにできません。</translation>
    </message>
    <message>
        <source>Joining would change the finals, the teams or the prizes of %1. Give both events the same date, and those who are in both the same details.</source>
        <translation>取り込むと%1の決勝トーナメント、チーム順位、または表彰が変わってしまいます。2つの大会の日付と、両方に出場する選手の情報をそろえてください。</translation>
    </message>
    <message>
        <source>A Swiss for those who are out can be made once, when the groups are over and at least two are out.</source>
        <translation>敗者戦は、予選リーグが終わり敗退者が2名以上いるときに、1回だけ作れます。</translation>
    </message>
    <message>
        <source>That player is no longer in the event.</source>
        <translation>その選手はもうこの大会にいません。</translation>
    </message>
    <message>
        <source>No player has the id %1.</source>
        <translation>番号%1の選手はいません。</translation>
    </message>
    <message>
        <source>A player needs a name.</source>
        <translation>選手の名前を入力してください。</translation>
    </message>
    <message>
        <source>A name has at most %1 characters.</source>
        <translation>名前は%1文字までです。</translation>
    </message>
    <message>
        <source>Number %1 already belongs to %2.</source>
        <translation>番号%1はすでに%2が使っています。</translation>
    </message>
    <message>
        <source>Number %1 already belongs to %2 in %3.</source>
        <translation>番号%1はすでに%3の%2が使っています。</translation>
    </message>
    <message>
        <source>An event holds at most %1 players.</source>
        <translation>1大会の選手は%1名までです。</translation>
    </message>
    <message>
        <source>The field of a round robin is fixed once round 1 is published.</source>
        <translation>総当たりでは、1回戦の確定後に参加者を変更できません。</translation>
    </message>
    <message>
        <source>%1 has been paired and cannot be removed. Withdraw them instead.</source>
        <translation>%1はすでに組み合わせに入っているため、削除できません。棄権にしてください。</translation>
    </message>
    <message>
        <source>%1 has been paired. Let them skip a round, or withdraw them.</source>
        <translation>%1はすでに組み合わせに入っています。休みか棄権にしてください。</translation>
    </message>
    <message>
        <source>%1 has already withdrawn.</source>
        <translation>%1はすでに棄権しています。</translation>
    </message>
    <message>
        <source>The last round is paired, so %1 has no round to withdraw from.</source>
        <translation>最終戦まで組み終わっているため、%1が棄権できる回戦はありません。</translation>
    </message>
    <message>
        <source>Choose two different players.</source>
        <translation>別々の選手を2人選んでください。</translation>
    </message>
    <message>
        <source>Type one tag.</source>
        <translation>タグを1つ入力してください。</translation>
    </message>
    <message>
        <source>There is nothing to pay.</source>
        <translation>支払う参加費はありません。</translation>
    </message>
    <message>
        <source>%1 has paid %2. Give it back and mark them as not paid first, or leave them on the list.</source>
        <translation>%1は%2を支払済です。返金して未納に戻してから削除するか、リストに残してください。</translation>
    </message>
    <message>
        <source>The teams go by country. Reopen the event to change one.</source>
        <translation>チームは国別です。国を変更するには、大会を再開してください。</translation>
    </message>
    <message>
        <source>%1, line %2: %3 Nobody was imported.</source>
        <translation>%1、%2行目：%3 1人も取り込んでいません。</translation>
    </message>
    <message>
        <source>The row names no division. Give one with --division: %1.</source>
        <translation>この行には部門がありません。--division で指定してください：%1。</translation>
    </message>
    <message>
        <source>Round %1 is already paired.</source>
        <translation>%1回戦はすでに組んであります。</translation>
    </message>
    <message>
        <source>Round %1 is already published.</source>
        <translation>%1回戦はすでに確定しています。</translation>
    </message>
    <message>
        <source>Round %1 is not published.</source>
        <translation>%1回戦は確定していません。</translation>
    </message>
    <message>
        <source>The event has no round %1.</source>
        <translation>この大会に%1回戦はありません。</translation>
    </message>
    <message>
        <source>Cannot pair round %1. %2.</source>
        <translation>%1回戦を組めません。%2。</translation>
    </message>
    <message>
        <source>Round %1 has no draft to publish.</source>
        <translation>%1回戦には確定できる案がありません。</translation>
    </message>
    <message>
        <source>Round 1 fixes the field of a round robin, so %1 cannot skip it. Pair them and record a no-show.</source>
        <translation>総当たりの参加者は1回戦で決まるため、%1を休みにはできません。組み合わせに入れて、不戦敗を記録してください。</translation>
    </message>
    <message>
        <source>Only the latest round can be taken back.</source>
        <translation>取り消せるのは最新の回戦だけです。</translation>
    </message>
    <message>
        <source>The finals have begun, so no round of the main stage can be taken back.</source>
        <translation>決勝トーナメントが始まっているため、予選の回戦は取り消せません。</translation>
    </message>
    <message>
        <source>Those two are no longer both free in this round.</source>
        <translation>この回戦では、2人のうち少なくとも1人がもう空いていません。</translation>
    </message>
    <message>
        <source>Only a draft can be changed. Take the round back first.</source>
        <translation>変更できるのは案だけです。先にこの回戦を取り消してください。</translation>
    </message>
    <message>
        <source>Choose two different players of this round.</source>
        <translation>この回戦に出る選手を2人選んでください。</translation>
    </message>
    <message>
        <source>The line-ups say who meets. Change those instead.</source>
        <translation>対戦相手はオーダーで決まります。オーダーを変更してください。</translation>
    </message>
    <message>
        <source>The groups say who meets. Swap two players’ places to change them.</source>
        <translation>対戦相手は組分けで決まります。変えるには2人を入れ替えてください。</translation>
    </message>
    <message>
        <source>A round robin’s schedule says who meets. Only the colours can be changed.</source>
        <translation>総当たりでは対戦相手が日程で決まっています。変更できるのは黒白だけです。</translation>
    </message>
    <message>
        <source>These two meet already, and choose their colours at the table.</source>
        <translation>この2人はすでに対戦が組まれており、手番は伏せ石で決めます。</translation>
    </message>
    <message>
        <source>The field is even, so there is no bye.</source>
        <translation>人数が偶数なので、不戦勝はありません。</translation>
    </message>
    <message>
        <source>That game is not in a published round: its pairing may have been taken back.</source>
        <translation>その対局は確定済みの回戦にありません。組み合わせが取り消された可能性があります。</translation>
    </message>
    <message>
        <source>Round %1 has no table %2.</source>
        <translation>%1回戦に%2番卓はありません。</translation>
    </message>
    <message>
        <source>%1: the result is already %2. Replacing it needs a reason (--reason).</source>
        <translation>%1：結果はすでに%2です。書き換えるには理由（--reason）が必要です。</translation>
    </message>
    <message>
        <source>Only a practice event can be given random results.</source>
        <translation>ランダムな結果を入れられるのは練習大会だけです。</translation>
    </message>
    <message>
        <source>That result no longer waits.</source>
        <translation>その結果はもう承認待ちではありません。</translation>
    </message>
    <message>
        <source>%1. Choose the right result first.</source>
        <translation>%1。先に正しい結果を選んでください。</translation>
    </message>
    <message>
        <source>That round has begun, so the length of its matches cannot change. Take back its games first, such as: %1.</source>
        <translation>その回戦は始まっているため、対局数は変更できません。先に対局を取り消してください（例：%1）。</translation>
    </message>
    <message>
        <source>%1 has no game to set up now.</source>
        <translation>%1には、今組める対局がありません。</translation>
    </message>
    <message>
        <source>That player is not in this match: %1.</source>
        <translation>その選手はこの対戦に出ていません：%1。</translation>
    </message>
    <message>
        <source>In a match of several games, nobody holds the win on a draw.</source>
        <translation>番勝負では、引き分け勝ちの権利はありません。</translation>
    </message>
    <message>
        <source>A single game needs a player who wins on a draw.</source>
        <translation>一番勝負では、引き分け勝ちの権利を持つ選手を決めてください。</translation>
    </message>
    <message>
        <source>No match is waiting for a game.</source>
        <translation>対局を待っている試合はありません。</translation>
    </message>
    <message>
        <source>That would change the seeding, which froze when the finals began. Take the finals back first.</source>
        <translation>決勝トーナメントの開始時に決まったシード順が変わってしまいます。先に決勝トーナメントを取り消してください。</translation>
    </message>
    <message>
        <source>That would undo a game that has been played: %1. Take it back first.</source>
        <translation>終了した対局（%1）が無効になってしまいます。先にその対局を取り消してください。</translation>
    </message>
    <message>
        <source>Choose two players of one team.</source>
        <translation>同じチームの2人を選んでください。</translation>
    </message>
    <message>
        <source>Once all against all has begun, a player can change places only with a reserve.</source>
        <translation>全員総当たりの開始後は、補欠とだけ入れ替えられます。</translation>
    </message>
    <message>
        <source>A team needs a name, and a country cannot be renamed.</source>
        <translation>チームには名前が必要です。国名は変更できません。</translation>
    </message>
    <message>
        <source>The schedule has no team “%1”. Check the spelling.</source>
        <translation>日程に「%1」というチームはありません。表記を確かめてください。</translation>
    </message>
    <message>
        <source>Whoever has played for a team stays in it. To rename a team, open Line-ups on the Rounds page.</source>
        <translation>出場した選手のチームは変更できません。チーム名を変えるには、「対戦」でオーダーを開いてください。</translation>
    </message>
    <message>
        <source>An event needs a name.</source>
        <translation>大会名を入力してください。</translation>
    </message>
    <message>
        <source>An event has 1 to %1 rounds, not %2.</source>
        <translation>回戦数は1から%1までです。%2にはできません。</translation>
    </message>
    <message>
        <source>“%1” is not a date. Write year-month-day, such as 2027-03-14.</source>
        <translation>「%1」は日付として読めません。2027-03-14 のように、年-月-日で入力してください。</translation>
    </message>
    <message>
        <source>The lowest grade is above the highest, so nobody could enter.</source>
        <translation>段級位の下限が上限より上なので、誰も参加できません。</translation>
    </message>
    <message>
        <source>A category needs a name.</source>
        <translation>部門の名前を入力してください。</translation>
    </message>
    <message>
        <source>Groups play round robins. Choose that system, or set the groups to 0.</source>
        <translation>組分けは総当たりで行います。方式を総当たりにするか、組数を0にしてください。</translation>
    </message>
    <message>
        <source>A knockout takes 2 to %1 players, and these groups would send it %2. Change the groups, or how many go on from each.</source>
        <translation>トーナメントは2〜%1名ですが、この設定では%2名になります。組数か勝ち上がり人数を変えてください。</translation>
    </message>
    <message>
        <source>The groups send %1 players to the knockout, not %2. Change the groups, or how many go on from each.</source>
        <translation>予選リーグから勝ち上がるのは%2名ではなく%1名です。組数か勝ち上がり人数を変えてください。</translation>
    </message>
    <message>
        <source>The finals are for 2 to %1 players, or 0 for none.</source>
        <translation>決勝トーナメントは2〜%1名です。行わない場合は0にします。</translation>
    </message>
    <message>
        <source>The main stage has begun.</source>
        <translation>予選はすでに始まっています。</translation>
    </message>
    <message>
        <source>Round 1 is published, so how teams play cannot change. Take it back first.</source>
        <translation>1回戦が確定しているため、団体戦の形式は変更できません。先に1回戦を取り消してください。</translation>
    </message>
    <message>
        <source>A Swiss cannot become a round robin once round 1 is published.</source>
        <translation>1回戦の確定後に、スイス式から総当たりには変更できません。</translation>
    </message>
    <message>
        <source>Round 1 has fixed the groups. Take it back first.</source>
        <translation>1回戦で組分けが確定しています。先に1回戦を取り消してください。</translation>
    </message>
    <message>
        <source>The smallest group has only %1 players, so no more can go on from each.</source>
        <translation>最小の組は%1名なので、それより多くは勝ち上がれません。</translation>
    </message>
    <message>
        <source>Round 1 has fixed the number of boards. Take it back first.</source>
        <translation>1回戦でボード数が確定しています。先に1回戦を取り消してください。</translation>
    </message>
    <message>
        <source>The second cycle has begun. Take its rounds back first.</source>
        <translation>2巡目が始まっています。先にその回戦を取り消してください。</translation>
    </message>
    <message>
        <source>The schedule has only %1 rounds.</source>
        <translation>この日程は%1回戦までです。</translation>
    </message>
    <message>
        <source>This round robin takes %1 rounds. To play another number, change the system to Swiss first.</source>
        <translation>この総当たりは%1回戦です。回戦数を変えるには、先に方式をスイス式に変更してください。</translation>
    </message>
    <message>
        <source>Round %1 is published, so the event has at least that many.</source>
        <translation>%1回戦が確定しているため、回戦数をそれより少なくはできません。</translation>
    </message>
    <message>
        <source>The finals have been played, so the main stage cannot go on.</source>
        <translation>決勝トーナメントが行われているため、予選は続けられません。</translation>
    </message>
    <message>
        <source>The event still has games to play.</source>
        <translation>まだ対局が残っています。</translation>
    </message>
    <message>
        <source>Give the reason for reopening the event.</source>
        <translation>大会を再開する理由を入力してください。</translation>
    </message>
    <message>
        <source>Not saved: %1</source>
        <translation>保存できませんでした：%1</translation>
    </message>
    <message>
        <source>Not saved: another program has just changed this event. Look again, then repeat the step.</source>
        <translation>保存できませんでした。別のプログラムがこの大会を変更したところです。内容を確認して、もう一度操作してください。</translation>
    </message>
    <message>
        <source>The event has changed meanwhile. Look again, then repeat the step.</source>
        <translation>その間に大会の内容が変わりました。内容を確認して、もう一度操作してください。</translation>
    </message>
    <message>
        <source>There is no step to go to.</source>
        <translation>これ以上の操作はありません。</translation>
    </message>
    <message>
        <source>That would lose a result that has come from a table since: %1</source>
        <translation>その後に卓から届いた結果が失われてしまいます：%1</translation>
    </message>
    <message>
        <source>The desk knows no device %1.</source>
        <translation>端末%1は登録されていません。</translation>
    </message>
    <message>
        <source>That result is not from a linked device, so there is nothing to learn from it.</source>
        <translation>その結果は接続した端末からのものではないため、端末は登録できません。</translation>
    </message>
    <message>
        <source>Player %1 does not play in that game.</source>
        <translation>選手%1はその対局の対局者ではありません。</translation>
    </message>
    <message>
        <source>No result waits at table %1.</source>
        <translation>%1番卓に承認待ちの結果はありません。</translation>
    </message>
    <message>
        <source>An assistant needs a name of at most %1 characters.</source>
        <translation>スタッフの名前を%1文字以内で入力してください。</translation>
    </message>
    <message>
        <source>There is an assistant “%1” already.</source>
        <translation>スタッフ「%1」はすでにいます。</translation>
    </message>
    <message>
        <source>An event has at most %1 assistants.</source>
        <translation>スタッフは1大会に%1人までです。</translation>
    </message>
    <message>
        <source>There is no assistant “%1”.</source>
        <translation>スタッフ「%1」はいません。</translation>
    </message>
    <message>
        <source>The desk does not know this link; it may have been revoked. Ask the director.</source>
        <translation>このリンクは本部に登録されていません。無効にされた可能性があります。運営に確認してください。</translation>
    </message>
    <message>
        <source>At this event, check in and report your scores at the desk.</source>
        <translation>この大会では、受付とスコアの申告は本部で行ってください。</translation>
    </message>
    <message>
        <source>The desk knows this device as %1. Only the director can change that.</source>
        <translation>この端末は%1として登録されています。変更できるのは運営だけです。</translation>
    </message>
    <message>
        <source>Another phone has taken this name. If it is your name, tell the director now.</source>
        <translation>この名前は別のスマートフォンで使われています。ご本人の場合は、すぐに運営にお知らせください。</translation>
    </message>
    <message>
        <source>Choose your name first.</source>
        <translation>先に自分の名前を選んでください。</translation>
    </message>
    <message>
        <source>This check-in cannot be done from a phone. Go to the desk.</source>
        <translation>この受付はスマートフォンからはできません。本部へお越しください。</translation>
    </message>
    <message>
        <source>You can only check yourself in.</source>
        <translation>受付できるのはご本人だけです。</translation>
    </message>
    <message>
        <source>That is not your game.</source>
        <translation>あなたの対局ではありません。</translation>
    </message>
    <message>
        <source>This game has a result, or your report, already. If it is wrong, tell the director.</source>
        <translation>この対局にはすでに結果かあなたの申告があります。誤りがあれば運営にお知らせください。</translation>
    </message>
    <message>
        <source>This game has other moves already. Only the director can replace them.</source>
        <translation>この対局には別の棋譜があります。置き換えられるのは運営だけです。</translation>
    </message>
    <message>
        <source>That would lose a check-in or moves that have come from a phone since: %1</source>
        <translation>その後スマートフォンから届いた受付や棋譜が失われてしまいます：%1</translation>
    </message>
</context>
<context>
    <name>ReopenSheet</name>
    <message>
        <source>Reopen the event</source>
        <translation>大会を再開</translation>
    </message>
    <message>
        <source>Why</source>
        <translation>理由</translation>
    </message>
    <message>
        <source>Why, for the journal</source>
        <translation>理由（履歴に残ります）</translation>
    </message>
    <message>
        <source>Reopen</source>
        <translation>再開</translation>
    </message>
    <message>
        <source>Reopen %1</source>
        <translation>%1を再開</translation>
    </message>
</context>
<context>
    <name>ReplayView</name>
    <message>
        <source>Previous move</source>
        <translation>前の手</translation>
    </message>
    <message>
        <source>Next move</source>
        <translation>次の手</translation>
    </message>
    <message>
        <source>Moves</source>
        <translation>棋譜</translation>
    </message>
    <message>
        <source>Times and rulings</source>
        <translation>時間と裁定</translation>
    </message>
    <message>
        <source>Back to the game</source>
        <translation>実戦の手順に戻る</translation>
    </message>
    <message>
        <source>Replace the moves from here</source>
        <translation>以降の棋譜を置き換える</translation>
    </message>
</context>
<context>
    <name>Report</name>
    <message>
        <source>The command was carried out, but its output could not be written. Is the disk full?</source>
        <translation>コマンドは実行されましたが、出力を書き込めませんでした。ディスクがいっぱいではありませんか？</translation>
    </message>
    <message>
        <source>%1 Record it with --reason.</source>
        <translation>%1 --reason を付けて記録します。</translation>
    </message>
</context>
<context>
    <name>ResultCommands</name>
    <message>
        <source>%1: %2</source>
        <translation>%1：%2</translation>
    </message>
    <message>
        <source>%1 (was: %2)</source>
        <translation>%1（変更前：%2）</translation>
    </message>
    <message>
        <source>Finals</source>
        <translation>決勝トーナメント</translation>
    </message>
    <message>
        <source>Round %1, table %2</source>
        <translation>%1回戦 %2番卓</translation>
    </message>
    <message>
        <source>colours reversed, %1</source>
        <translation>黒白が逆、%1</translation>
    </message>
    <message>
        <source>From the table’s clock</source>
        <translation>卓の時計から</translation>
    </message>
    <message>
        <source>saved the transcript</source>
        <translation>棋譜を保存しました</translation>
    </message>
    <message>
        <source>Random results given: %1</source>
        <translation>ランダムな結果を%1局に入れました</translation>
    </message>
    <message>
        <source>This game has no draw. Give =b if %1 wins at 32-32, or =w if %2 does.</source>
        <translation>この対局に引き分けはありません。32-32で%1の勝ちなら =b、%2の勝ちなら =w と入力してください。</translation>
    </message>
    <message>
        <source>“%1” is not a score. Give it from the side of %2: 40, 40-24, +16 or =.</source>
        <translation>「%1」はスコアとして読めません。%2から見た結果を、40、40-24、+16、= のように入力してください。</translation>
    </message>
    <message>
        <source>From the phone of %1</source>
        <translation>%1のスマートフォンから</translation>
    </message>
    <message>
        <source>From device %1</source>
        <translation>端末%1から</translation>
    </message>
</context>
<context>
    <name>ResultText</name>
    <message>
        <source>%1 (%2)</source>
        <translation>%1（%2）</translation>
    </message>
</context>
<context>
    <name>ResultsText</name>
    <message>
        <source>There are no results yet, since no round is published.</source>
        <translation>確定した回戦がまだないため、結果はありません。</translation>
    </message>
</context>
<context>
    <name>ReviewText</name>
    <message>
        <source>Level</source>
        <translation>互角</translation>
    </message>
    <message>
        <source>About level</source>
        <translation>ほぼ互角</translation>
    </message>
    <message>
        <source>%1 with perfect play. Best next move: %2</source>
        <translation>最善進行で%1。次の最善手：%2</translation>
    </message>
    <message>
        <source>%1, an estimate. Best next move: %2</source>
        <translation>%1（推定）。次の最善手：%2</translation>
    </message>
    <message>
        <source>Move %1, %2 %3</source>
        <translation>%1手目 %2 %3</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1（%2）</translation>
    </message>
    <message>
        <source>%1: perfect</source>
        <translation>%1：最善</translation>
    </message>
    <message>
        <source>%1: no loss found</source>
        <translation>%1：石損は見つかりません</translation>
    </message>
    <message>
        <source>%1: %2. Better was %3</source>
        <translation>%1：%2。最善は%3</translation>
    </message>
    <message>
        <source>≈ marks an estimate. The other figures are exact.</source>
        <translation>≈は推定です。それ以外は完全読みの値です。</translation>
    </message>
    <message>
        <source>Where the moves stop, %1 has been behind since move %2 (%3).</source>
        <translation>棋譜の終わりでは、%1が%2手目（%3）から劣勢です。</translation>
    </message>
    <message>
        <source>On the board, %1 lost the game at move %2 (%3).</source>
        <translation>盤上の敗着は%1の%2手目（%3）です。</translation>
    </message>
    <message>
        <source>By the estimate, %1 fell behind on the board at move %2 (%3).</source>
        <translation>推定では、盤上の敗着は%1の%2手目（%3）です。</translation>
    </message>
    <message>
        <source>The last position: %1</source>
        <translation>最後の局面：%1</translation>
    </message>
</context>
<context>
    <name>ReviewView</name>
    <message>
        <source>Game</source>
        <translation>対局</translation>
    </message>
    <message>
        <source>Mark the stable discs</source>
        <translation>確定石を表示</translation>
    </message>
    <message>
        <source>On the projector</source>
        <translation>投影画面に映す</translation>
    </message>
    <message>
        <source>No game to review yet</source>
        <translation>解析できる対局はまだありません</translation>
    </message>
    <message>
        <source>A game comes here once it has its result and its moves. A clock that shows the board records them. For a paper transcript, choose Add moves on the Rounds page.</source>
        <translation>結果と棋譜がそろった対局がここに並びます。盤を表示する時計は棋譜を記録します。紙の棋譜は「対戦」ページの「棋譜入力」から入力してください。</translation>
    </message>
    <message>
        <source>Review every finished game</source>
        <translation>終わった対局をすべて解析する</translation>
    </message>
    <message>
        <source>Players’ reports…</source>
        <translation>選手別レポート…</translation>
    </message>
</context>
<context>
    <name>RosterSheet</name>
    <message>
        <source>Tick who is here</source>
        <translation>来ている人をチェック</translation>
    </message>
    <message>
        <source>The roster is empty</source>
        <translation>名簿は空です</translation>
    </message>
    <message>
        <source>Everyone who plays a round on this computer is kept here for the next event.</source>
        <translation>このパソコンの大会で対局した選手は、次の大会のためにここに残ります。</translation>
    </message>
    <message>
        <source>Forget</source>
        <translation>削除</translation>
    </message>
</context>
<context>
    <name>RoundCommands</name>
    <message>
        <source>The event has no main stage</source>
        <translation>この大会に予選はありません</translation>
    </message>
    <message>
        <source>Round %1 was the last round</source>
        <translation>%1回戦が最終戦でした</translation>
    </message>
    <message>
        <source>The finals need at least two players checked in</source>
        <translation>決勝トーナメントには受付済みの選手が2名以上必要です</translation>
    </message>
    <message>
        <source>Round %1 needs at least two players checked in</source>
        <translation>%1回戦には受付済みの選手が2名以上必要です</translation>
    </message>
    <message>
        <source>Table %1 has no result</source>
        <translation>%1番卓の結果が未入力です</translation>
    </message>
    <message>
        <source>Tables %1 have no result</source>
        <translation>結果が未入力の卓：%1</translation>
    </message>
    <message>
        <source>%1 in round %2</source>
        <translation>%1（%2回戦）</translation>
    </message>
    <message>
        <source>Paired round %1 as a draft</source>
        <translation>%1回戦の案を作りました</translation>
    </message>
    <message>
        <source>Published round %1</source>
        <translation>%1回戦を確定しました</translation>
    </message>
    <message>
        <source>Discarded the draft of round %1</source>
        <translation>%1回戦の案を破棄しました</translation>
    </message>
    <message>
        <source>Took back round %1</source>
        <translation>%1回戦を取り消しました</translation>
    </message>
    <message>
        <source>Took back round %1 and its results</source>
        <translation>%1回戦とその結果を取り消しました</translation>
    </message>
    <message>
        <source>%1 plays %2 at table %3</source>
        <translation>%1と%2が%3番卓で対局します</translation>
    </message>
    <message>
        <source>%1. The draft of round %2 was discarded</source>
        <translation>%1。%2回戦の案は破棄しました</translation>
    </message>
    <message>
        <source>%1. The draft of round %2 was paired again</source>
        <translation>%1。%2回戦の案を組み直しました</translation>
    </message>
    <message>
        <source>; </source>
        <translation>、</translation>
    </message>
</context>
<context>
    <name>RoundPicker</name>
    <message>
        <source>Previous round</source>
        <translation>前の回戦</translation>
    </message>
    <message>
        <source>Next round</source>
        <translation>次の回戦</translation>
    </message>
</context>
<context>
    <name>RoundsView</name>
    <message>
        <source>No round is paired yet</source>
        <translation>組み合わせはまだありません</translation>
    </message>
    <message>
        <source>Check in the players, then press “Pair round 1” at the top right. You get a draft to look at before you publish it.</source>
        <translation>選手の受付を済ませ、右上の「1回戦を組む」を押してください。まず案ができるので、確認してから確定します。</translation>
    </message>
    <message>
        <source>Round %1</source>
        <translation>%1回戦</translation>
    </message>
    <message>
        <source>By table</source>
        <translation>卓順</translation>
    </message>
    <message>
        <source>By name</source>
        <translation>名前順</translation>
    </message>
    <message>
        <source>Discard draft</source>
        <translation>案を破棄</translation>
    </message>
    <message>
        <source>Take round back</source>
        <translation>回戦を取り消す</translation>
    </message>
    <message>
        <source>Type Black’s discs and press Enter: 40, 40-24, +16, or = for a draw. bf or wf: Black or White did not appear. M: more. To correct a result, type over it.</source>
        <translation>黒の石数を入力してEnter：40、40-24、+16、引き分けは =。bf・wf：黒・白の不戦敗。M：その他。訂正は上書き入力します。</translation>
    </message>
    <message>
        <source>This is an earlier round.</source>
        <translation>これは過去の回戦です。</translation>
    </message>
    <message>
        <source>Back to round %1</source>
        <translation>%1回戦に戻る</translation>
    </message>
    <message>
        <source>Line-ups…</source>
        <translation>オーダー…</translation>
    </message>
    <message>
        <source>Type the margin and press Enter: +24 if the player on the left won, -8 if they lost. Or click the winner first. M: no-shows and more. To correct a result, type over it.</source>
        <translation>石差を入力してEnter：左の選手の勝ちは +24、負けは -8。先に勝者をクリックしても入力できます。M：不戦敗など。訂正は上から入力します。</translation>
    </message>
</context>
<context>
    <name>RowsPanel</name>
    <message>
        <source>Sort by %1</source>
        <translation>%1で並べ替え</translation>
    </message>
</context>
<context>
    <name>RulesEditor</name>
    <message>
        <source>Rule set</source>
        <translation>ルール</translation>
    </message>
    <message>
        <source>Details</source>
        <translation>詳細</translation>
    </message>
    <message>
        <source>When a flag falls</source>
        <translation>時間切れのとき</translation>
    </message>
    <message>
        <source>Extra time to play on</source>
        <translation>続行用の延長時間</translation>
    </message>
    <message>
        <source>Winner’s discs</source>
        <translation>勝者の石数</translation>
    </message>
    <message>
        <source>after a flag, a resignation or a losing foul</source>
        <translation>時間切れ、投了、反則負けのとき</translation>
    </message>
    <message>
        <source>Discs for a no-show</source>
        <translation>不戦敗時の石数</translation>
    </message>
    <message>
        <source>for the player who came; the other gets 0</source>
        <translation>来た側の石数。来なかった側は0</translation>
    </message>
    <message>
        <source>Time penalty</source>
        <translation>時間減算</translation>
    </message>
    <message>
        <source>what the arbiter is offered for a foul</source>
        <translation>反則の裁定で最初に表示される時間</translation>
    </message>
    <message>
        <source>After such a win, the winner may play the game out for discs</source>
        <translation>これらの勝ちでは、勝者が最後まで打って石数を決められる</translation>
    </message>
    <message>
        <source>An illegal move on the screen loses at once</source>
        <translation>画面の盤で打てないマスに打ったら即負け</translation>
    </message>
    <message>
        <source>No draws: one player holds the right to win 32–32</source>
        <translation>引き分けなし：一方が引き分け勝ちの権利（32–32で勝ち）を持つ</translation>
    </message>
    <message>
        <source>Starting position</source>
        <translation>初期配置</translation>
    </message>
    <message>
        <source>Other list…</source>
        <translation>別のリスト…</translation>
    </message>
    <message>
        <source>Load a list…</source>
        <translation>リスト読込…</translation>
    </message>
    <message>
        <source>Load a list of openings, one a line</source>
        <translation>開始手順のリスト（1行に1つ）を読み込む</translation>
    </message>
    <message>
        <source>No list of openings is loaded on this computer yet.</source>
        <translation>このパソコンには、開始手順のリストがまだ読み込まれていません。</translation>
    </message>
</context>
<context>
    <name>RulingFooter</name>
    <message>
        <source>Record this</source>
        <translation>記録する</translation>
    </message>
    <message>
        <source>Record it all the same</source>
        <translation>このまま記録する</translation>
    </message>
</context>
<context>
    <name>ScoreSheet</name>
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
        <source>Send again</source>
        <translation>再送信</translation>
    </message>
    <message>
        <source>The result is in the event.</source>
        <translation>結果は大会に反映されました。</translation>
    </message>
    <message>
        <source>The result goes to the event once it is confirmed.</source>
        <translation>結果は、確認が済むと大会に反映されます。</translation>
    </message>
    <message>
        <source>Played out…</source>
        <translation>最後まで打つ…</translation>
    </message>
    <message>
        <source>Arbiter…</source>
        <translation>審判…</translation>
    </message>
    <message>
        <source>Games…</source>
        <translation>対局…</translation>
    </message>
    <message>
        <source>Close the clock</source>
        <translation>時計を閉じる</translation>
    </message>
    <message>
        <source>New game</source>
        <translation>新規対局</translation>
    </message>
    <message>
        <source>Correct the count…</source>
        <translation>石数を訂正…</translation>
    </message>
</context>
<context>
    <name>SeasonSheet</name>
    <message>
        <source>The season</source>
        <translation>シーズン</translation>
    </message>
    <message>
        <source>Events that count</source>
        <translation>集計する大会</translation>
    </message>
    <message>
        <source>Each event that is played on this computer is listed here.</source>
        <translation>このパソコンで行った大会がここに並びます。</translation>
    </message>
    <message>
        <source>Forget</source>
        <translation>外す</translation>
    </message>
    <message>
        <source>Add an event’s file…</source>
        <translation>大会ファイルを追加…</translation>
    </message>
    <message>
        <source>Look a player up</source>
        <translation>選手を検索</translation>
    </message>
    <message>
        <source>Add an event to the season</source>
        <translation>シーズンに大会を追加</translation>
    </message>
    <message>
        <source>Events (*.outflank)</source>
        <translation>大会 (*.outflank)</translation>
    </message>
</context>
<context>
    <name>SelectionBar</name>
    <message>
        <source>%1 selected</source>
        <translation>%1人を選択中</translation>
    </message>
    <message>
        <source>Check in</source>
        <translation>受付</translation>
    </message>
    <message>
        <source>Not here</source>
        <translation>受付を取消</translation>
    </message>
    <message>
        <source>Skip the next round</source>
        <translation>次の回戦を休む</translation>
    </message>
    <message>
        <source>Move to</source>
        <translation>部門を移す</translation>
    </message>
    <message>
        <source>Also enter in</source>
        <translation>別の部門にも登録</translation>
    </message>
    <message>
        <source>A tag</source>
        <translation>タグ</translation>
    </message>
    <message>
        <source>Give the tag</source>
        <translation>タグを付ける</translation>
    </message>
    <message>
        <source>Take it away</source>
        <translation>タグを外す</translation>
    </message>
    <message>
        <source>Withdraw or remove</source>
        <translation>棄権または削除</translation>
    </message>
    <message>
        <source>Select none</source>
        <translation>選択を解除</translation>
    </message>
    <message>
        <source>Mark as paid</source>
        <translation>支払済にする</translation>
    </message>
</context>
<context>
    <name>SelectionCommands</name>
    <message>
        <source>, </source>
        <translation>、</translation>
    </message>
    <message>
        <source>Players checked in: %1</source>
        <translation>%1人を受付しました</translation>
    </message>
    <message>
        <source>Players no longer checked in: %1</source>
        <translation>%1人の受付を取り消しました</translation>
    </message>
    <message>
        <source>Players who skip the next round: %1</source>
        <translation>%1人が次の回戦を休みます</translation>
    </message>
    <message>
        <source>Players withdrawn or removed: %1</source>
        <translation>%1人を棄権または削除しました</translation>
    </message>
    <message>
        <source>Players given the tag “%1”: %2</source>
        <translation>%2人にタグ「%1」を付けました</translation>
    </message>
    <message>
        <source>Players who lost the tag “%1”: %2</source>
        <translation>%2人からタグ「%1」を外しました</translation>
    </message>
    <message>
        <source>; </source>
        <translation>、</translation>
    </message>
    <message>
        <source>%1, also in %2</source>
        <translation>%1（%2も）</translation>
    </message>
</context>
<context>
    <name>SettingFields</name>
    <message>
        <source>“%1” is not one of %2.</source>
        <translation>「%1」は、%2のどれにも当てはまりません。</translation>
    </message>
    <message>
        <source>“%1” is neither yes nor no.</source>
        <translation>「%1」は yes でも no でもありません。</translation>
    </message>
    <message>
        <source>Tie-breaks</source>
        <translation>タイブレーク</translation>
    </message>
    <message>
        <source>How many numbers it takes: %1, with no separator inside a number.</source>
        <translation>数を%1個入力してください。桁区切りは入れないでください。</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>名前</translation>
    </message>
    <message>
        <source>Date</source>
        <translation>日付</translation>
    </message>
    <message>
        <source>Held in (country)</source>
        <translation>開催国</translation>
    </message>
    <message>
        <source>Sent by</source>
        <translation>送信者</translation>
    </message>
    <message>
        <source>Rounds</source>
        <translation>回戦数</translation>
    </message>
    <message>
        <source>System</source>
        <translation>方式</translation>
    </message>
    <message>
        <source>Keep players of one club apart</source>
        <translation>同じ所属どうしの対戦を避ける</translation>
    </message>
    <message>
        <source>Brightwell’s C</source>
        <translation>BQ値の係数C</translation>
    </message>
    <message>
        <source>Discs for a bye</source>
        <translation>不戦勝の石数</translation>
    </message>
    <message>
        <source>Players in the finals</source>
        <translation>決勝Tの進出人数</translation>
    </message>
    <message>
        <source>Play-offs where the last places are level on points</source>
        <translation>進出ラインで勝ち点が並んだらプレーオフ</translation>
    </message>
    <message>
        <source>Matches are best of three</source>
        <translation>三番勝負にする</translation>
    </message>
    <message>
        <source>A game for third place</source>
        <translation>3位決定戦を行う</translation>
    </message>
    <message>
        <source>Women’s title</source>
        <translation>女子タイトル</translation>
    </message>
    <message>
        <source>Youth title</source>
        <translation>ユースタイトル</translation>
    </message>
    <message>
        <source>Youth up to age</source>
        <translation>ユース年齢上限</translation>
    </message>
    <message>
        <source>Teams</source>
        <translation>チーム</translation>
    </message>
    <message>
        <source>Players who count</source>
        <translation>集計対象の選手</translation>
    </message>
    <message>
        <source>One prize each: the category listed first pays</source>
        <translation>入賞は1人1つ（上にある表彰区分を優先）</translation>
    </message>
    <message>
        <source>Results from the hall wait for my tick</source>
        <translation>会場からの結果は承認してから記録</translation>
    </message>
    <message>
        <source>Delay of live boards, in seconds</source>
        <translation>盤面中継の遅延（秒）</translation>
    </message>
    <message>
        <source>Colours 0 to 5 out of balance</source>
        <translation>黒白の偏り 0〜5</translation>
    </message>
    <message>
        <source>Same colour again</source>
        <translation>同じ色の連続</translation>
    </message>
    <message>
        <source>Gap of 0 to 24 half-points</source>
        <translation>勝ち点差 0〜24（0.5点単位）</translation>
    </message>
    <message>
        <source>Same float again</source>
        <translation>同じ向きの階段</translation>
    </message>
    <message>
        <source>Credit for a float back</source>
        <translation>逆向きの階段の軽減</translation>
    </message>
    <message>
        <source>Elitism from round 1, 4, 6, 10</source>
        <translation>上位重視（1・4・6・10回戦〜）</translation>
    </message>
    <message>
        <source>Rematch, same colours</source>
        <translation>再戦（黒白同じ）</translation>
    </message>
    <message>
        <source>Rematch, colours reversed</source>
        <translation>再戦（黒白逆）</translation>
    </message>
    <message>
        <source>Rematch where two may meet twice</source>
        <translation>再戦（2回まで対戦可のとき）</translation>
    </message>
    <message>
        <source>Second bye</source>
        <translation>不戦勝2回目</translation>
    </message>
    <message>
        <source>Same country</source>
        <translation>同じ国</translation>
    </message>
    <message>
        <source>Same club, if kept apart</source>
        <translation>同じ所属（避ける場合）</translation>
    </message>
    <message>
        <source>Players kept apart</source>
        <translation>対戦を避ける指定</translation>
    </message>
    <message>
        <source>There is no setting “%1”.</source>
        <translation>「%1」という設定はありません。</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1：%2</translation>
    </message>
    <message>
        <source>Points for a bye</source>
        <translation>不戦勝の勝ち点</translation>
    </message>
    <message>
        <source>Name of the division</source>
        <translation>部門名</translation>
    </message>
    <message>
        <source>First table</source>
        <translation>最初の卓</translation>
    </message>
    <message>
        <source>Venue</source>
        <translation>会場</translation>
    </message>
    <message>
        <source>Organiser</source>
        <translation>主催</translation>
    </message>
    <message>
        <source>Lowest grade</source>
        <translation>段級位の下限</translation>
    </message>
    <message>
        <source>Highest grade</source>
        <translation>段級位の上限</translation>
    </message>
    <message>
        <source>Groups</source>
        <translation>組数</translation>
    </message>
    <message>
        <source>Go on from each group</source>
        <translation>各組の勝ち上がり</translation>
    </message>
    <message>
        <source>Keep clubs and regions apart in the groups</source>
        <translation>同じクラブ・地域を別の組にする</translation>
    </message>
    <message>
        <source>Boards</source>
        <translation>ボード数</translation>
    </message>
    <message>
        <source>The players choose the colours at the table</source>
        <translation>手番は伏せ石で決める</translation>
    </message>
    <message>
        <source>Seed round 1</source>
        <translation>1回戦をシード順で組む</translation>
    </message>
    <message>
        <source>Seeding</source>
        <translation>シード</translation>
    </message>
    <message>
        <source>Margin for a bye in round 1</source>
        <translation>1回戦の不戦勝の石差</translation>
    </message>
    <message>
        <source>Margin for a later bye</source>
        <translation>以降の不戦勝の石差</translation>
    </message>
    <message>
        <source>Games for places 5 to 8</source>
        <translation>5〜8位決定戦</translation>
    </message>
    <message>
        <source>This division counts for the season</source>
        <translation>この部門をシーズン成績に含める</translation>
    </message>
    <message>
        <source>%1, games in a match</source>
        <translation>%1の対局数</translation>
    </message>
    <message>
        <source>%1, time</source>
        <translation>%1の持ち時間</translation>
    </message>
    <message>
        <source>There are no groups. Give their number too.</source>
        <translation>組分けがありません。組数も指定してください。</translation>
    </message>
    <message>
        <source>Event’s name in Latin letters</source>
        <translation>ローマ字の大会名</translation>
    </message>
    <message>
        <source>No finals</source>
        <translation>なし</translation>
    </message>
    <message>
        <source>Everyone</source>
        <translation>全員</translation>
    </message>
    <message>
        <source>The top %1</source>
        <translation>上位%1名</translation>
    </message>
    <message>
        <source>No teams</source>
        <translation>チームなし</translation>
    </message>
    <message>
        <source>By country</source>
        <translation>国別</translation>
    </message>
    <message>
        <source>By club</source>
        <translation>所属別</translation>
    </message>
    <message>
        <source>By team name</source>
        <translation>チーム名別</translation>
    </message>
    <message>
        <source>, </source>
        <translation>、</translation>
    </message>
    <message>
        <source>Show all its players by initials on the internet</source>
        <translation>インターネットでは全員をイニシャルで表示する</translation>
    </message>
</context>
<context>
    <name>SettingsCommands</name>
    <message>
        <source>category %1: %2, prizes %3, %4</source>
        <translation>表彰区分%1：%2、入賞%3名、%4</translation>
    </message>
    <message>
        <source>yes</source>
        <translation>はい</translation>
    </message>
    <message>
        <source>no</source>
        <translation>いいえ</translation>
    </message>
    <message>
        <source>time</source>
        <translation>持ち時間</translation>
    </message>
    <message>
        <source>start</source>
        <translation>初期配置</translation>
    </message>
    <message>
        <source>rule set</source>
        <translation>ルール</translation>
    </message>
    <message>
        <source>flag</source>
        <translation>時間切れ</translation>
    </message>
    <message>
        <source>time to play on</source>
        <translation>延長時間</translation>
    </message>
    <message>
        <source>discs for a forfeit</source>
        <translation>時間切れ・投了・反則時の石数</translation>
    </message>
    <message>
        <source>discs for a no-show</source>
        <translation>不戦敗時の石数</translation>
    </message>
    <message>
        <source>time penalty</source>
        <translation>時間減算</translation>
    </message>
    <message>
        <source>play-out</source>
        <translation>最後まで打つ</translation>
    </message>
    <message>
        <source>an illegal move loses</source>
        <translation>打てないマスへの着手で負け</translation>
    </message>
    <message>
        <source>right to win a draw</source>
        <translation>引き分け勝ちの権利</translation>
    </message>
    <message>
        <source>“%1” is not a Brightwell coefficient. Give a number from 0 to 1000, or 64/rounds.</source>
        <translation>「%1」はBQ値の係数として読めません。0から1000までの数か、64/rounds と入力してください。</translation>
    </message>
    <message>
        <source>The event is finished and locked</source>
        <translation>大会は終了し、ロックされています</translation>
    </message>
    <message>
        <source>Reopened the event</source>
        <translation>大会を再開しました</translation>
    </message>
    <message>
        <source>Changed the settings</source>
        <translation>設定を変更しました</translation>
    </message>
    <message>
        <source>Changed a setting. %1</source>
        <translation>設定を変更しました。%1</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1：%2</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1（%2）</translation>
    </message>
    <message>
        <source>; </source>
        <translation>、</translation>
    </message>
    <message>
        <source>Finished and locked</source>
        <translation>終了・ロック中</translation>
    </message>
    <message>
        <source>Reopened</source>
        <translation>再開しました</translation>
    </message>
    <message>
        <source>not set</source>
        <translation>未設定</translation>
    </message>
</context>
<context>
    <name>SettingsView</name>
    <message>
        <source>Event and rules</source>
        <translation>大会とルール</translation>
    </message>
    <message>
        <source>Ranking and finals</source>
        <translation>順位と決勝T</translation>
    </message>
    <message>
        <source>Pairing</source>
        <translation>組み合わせ</translation>
    </message>
    <message>
        <source>Event</source>
        <translation>大会</translation>
    </message>
    <message>
        <source>YYYY-MM-DD</source>
        <translation>YYYY-MM-DD</translation>
    </message>
    <message>
        <source>suggested for this field: %1</source>
        <translation>この人数での推奨：%1</translation>
    </message>
    <message>
        <source>This computer</source>
        <translation>このパソコン</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>言語</translation>
    </message>
    <message>
        <source>Dark theme</source>
        <translation>ダーク表示</translation>
    </message>
    <message>
        <source>Time and rules, for clocks not yet opened</source>
        <translation>持ち時間とルール（これから開く時計に適用）</translation>
    </message>
    <message>
        <source>Whole event</source>
        <translation>大会全体</translation>
    </message>
    <message>
        <source>Main stage</source>
        <translation>予選</translation>
    </message>
    <message>
        <source>Semi-finals</source>
        <translation>準決勝</translation>
    </message>
    <message>
        <source>Final</source>
        <translation>決勝</translation>
    </message>
    <message>
        <source>Ranking</source>
        <translation>順位</translation>
    </message>
    <message>
        <source>a number, or 64/rounds</source>
        <translation>数値か 64/rounds（64÷回戦数）</translation>
    </message>
    <message>
        <source>the best of each team</source>
        <translation>各チームの上位から</translation>
    </message>
    <message>
        <source>Finals</source>
        <translation>決勝T</translation>
    </message>
    <message>
        <source>Back to the usual weights</source>
        <translation>標準の重みに戻す</translation>
    </message>
    <message>
        <source>Penalty weights</source>
        <translation>ペナルティの重み</translation>
    </message>
    <message>
        <source>This division</source>
        <translation>この部門</translation>
    </message>
    <message>
        <source>Whole division</source>
        <translation>部門全体</translation>
    </message>
    <message>
        <source>any</source>
        <translation>制限なし</translation>
    </message>
    <message>
        <source>0 for one table of all</source>
        <translation>0なら組分けなし</translation>
    </message>
    <message>
        <source>into a knockout of %1</source>
        <translation>%1名のトーナメントへ</translation>
    </message>
    <message>
        <source>any more players are reserves</source>
        <translation>残りの選手は補欠</translation>
    </message>
    <message>
        <source>Also for the quarter-finals and the games for places 3 to 8.</source>
        <translation>準々決勝と3〜8位決定戦にも使われます。</translation>
    </message>
    <message>
        <source>Also for play-offs, rounds before the quarter-finals, and the women’s and youth titles.</source>
        <translation>プレーオフ、準々決勝より前の回戦、女子・ユースのタイトル戦にも使われます。</translation>
    </message>
    <message>
        <source>To keep two players apart or give one a fixed table, edit them under Players.</source>
        <translation>2人を当てないようにしたり卓を固定したりするには、「選手」で編集します。</translation>
    </message>
    <message>
        <source>In the Japanese Swiss the colours are always chosen at the table, and clubs are kept apart only in round 1.</source>
        <translation>スイス式（石差順）では、手番は常に伏せ石で決め、同じクラブを避けるのは1回戦だけです。</translation>
    </message>
    <message>
        <source>Each round is the pairing with the least total penalty; the usual weights are PAPP’s.</source>
        <translation>各回戦はペナルティの合計が最小になる組み合わせです。標準の重みはPAPPと同じです。</translation>
    </message>
    <message>
        <source>Where it is held</source>
        <translation>開催地</translation>
    </message>
</context>
<context>
    <name>SetupPanel</name>
    <message>
        <source>Set up the game</source>
        <translation>対局の設定</translation>
    </message>
    <message>
        <source>Players</source>
        <translation>選手</translation>
    </message>
    <message>
        <source>%1’s name</source>
        <translation>%1の名前</translation>
    </message>
    <message>
        <source>%1’s time</source>
        <translation>%1の持ち時間</translation>
    </message>
    <message>
        <source>The same</source>
        <translation>同じ</translation>
    </message>
    <message>
        <source>Use this set-up</source>
        <translation>この設定にする</translation>
    </message>
</context>
<context>
    <name>Sheet</name>
    <message>
        <source>Close</source>
        <translation>閉じる</translation>
    </message>
</context>
<context>
    <name>SheetBuilder</name>
    <message>
        <source>%1, line %2: %3</source>
        <translation>%1、%2行目：%3</translation>
    </message>
    <message>
        <source>A list has at most %1 rows.</source>
        <translation>リストは%1行までです。</translation>
    </message>
    <message>
        <source>A list has at most %1 cells.</source>
        <translation>リストのセルは%1個までです。</translation>
    </message>
    <message>
        <source>A workbook has at most %1 cells.</source>
        <translation>ブックのセルは%1個までです。</translation>
    </message>
</context>
<context>
    <name>SheetReading</name>
    <message>
        <source>Too many games could fit. Fill in more of the squares.</source>
        <translation>候補が多すぎます。もう少しマスを埋めてください。</translation>
    </message>
    <message>
        <source>One game fits once the sheet is corrected.</source>
        <translation>用紙を訂正すると、合う棋譜が1つあります。</translation>
    </message>
    <message>
        <source>One game fits.</source>
        <translation>合う棋譜は1つです。</translation>
    </message>
    <message>
        <source>%1 games fit.</source>
        <translation>候補は%1通りあります。</translation>
    </message>
    <message>
        <source>and %1 more</source>
        <translation>ほか%1か所</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1：%2</translation>
    </message>
    <message>
        <source>Stops after move %1</source>
        <translation>%1手目まで</translation>
    </message>
    <message>
        <source>as written</source>
        <translation>用紙のとおり</translation>
    </message>
    <message>
        <source>Move %1 cannot be right: no square has that number, and no open one fits.</source>
        <translation>%1手目が合いません。その番号のマスがなく、空欄のマスにも打てません。</translation>
    </message>
    <message>
        <source>Move %1 cannot be right: %2 is not a legal move there.</source>
        <translation>%1手目が合いません。その局面で%2には打てません。</translation>
    </message>
    <message>
        <source>Move %1 cannot be right: the game is over, but %2 still has a number.</source>
        <translation>%1手目が合いません。すでに終局していますが、%2に番号が残っています。</translation>
    </message>
    <message>
        <source>The sheet stops before move %1, and the game is not over there.</source>
        <translation>用紙は%1手目の前で終わっていますが、まだ終局していません。</translation>
    </message>
    <message>
        <source>No game was found that fits the sheet.</source>
        <translation>この用紙に合う棋譜は見つかりませんでした。</translation>
    </message>
    <message>
        <source>Move %1 cannot be right: several squares have that number.</source>
        <translation>%1手目が合いません。同じ番号のマスが複数あります。</translation>
    </message>
    <message>
        <source>%1 %2</source>
        <translation>%1%2</translation>
    </message>
    <message>
        <source>If the score is right, the sheet has a slip.</source>
        <translation>スコアが正しければ、用紙に書き間違いがあります。</translation>
    </message>
    <message>
        <source>the numbers of moves %1 to %2 are one too low</source>
        <translation>%1〜%2手目の番号が1つ小さい</translation>
    </message>
    <message>
        <source>the numbers of moves %1 to %2 are one too high</source>
        <translation>%1〜%2手目の番号が1つ大きい</translation>
    </message>
    <message>
        <source>%1 is move %2, not %3</source>
        <translation>%1は%3ではなく%2手目</translation>
    </message>
    <message>
        <source>%1 is move %2</source>
        <translation>%1は%2手目</translation>
    </message>
    <message>
        <source>%1; %2</source>
        <translation>%1、%2</translation>
    </message>
    <message>
        <source>As written the moves are legal, but give %1. Check the score first.</source>
        <translation>書かれたとおりで打てますが、結果は%1になります。まずスコアを確認してください。</translation>
    </message>
</context>
<context>
    <name>SheetText</name>
    <message>
        <source>%1 has “%2”. A square has a move’s number, “.” for none, or “?” if it cannot be read.</source>
        <translation>%1が「%2」です。マスには手数を、空欄なら「.」を、読めなければ「?」を書いてください。</translation>
    </message>
    <message>
        <source>A sheet has 8 rows of 8 squares, but this has %1 squares.</source>
        <translation>棋譜用紙は8行×8マスですが、%1マスあります。</translation>
    </message>
    <message>
        <source>A row has 8 squares, but this has %1.</source>
        <translation>1行は8マスですが、この行は%1マスです。</translation>
    </message>
    <message>
        <source>A sheet has 8 rows, but this is a ninth.</source>
        <translation>棋譜用紙は8行ですが、これは9行目です。</translation>
    </message>
    <message>
        <source>Its encoding is unclear. Save it as UTF-8.</source>
        <translation>文字コードを判別できません。UTF-8で保存してください。</translation>
    </message>
</context>
<context>
    <name>SiteAddress</name>
    <message>
        <source>Say where the site is to go.</source>
        <translation>公開先を入力してください。</translation>
    </message>
    <message>
        <source>Take the password out of the address. It has a place of its own, where it is not shown.</source>
        <translation>アドレスにパスワードを含めないでください。パスワードは、表示されない専用の場所に入力します。</translation>
    </message>
    <message>
        <source>That is not a server’s address. It begins with sftp://, ftps:// or, for WebDAV, https://, and ends with the folder, as in sftp://example.org/~/www/open.</source>
        <translation>サーバーのアドレスとして読めません。sftp://、ftps://、WebDAV なら https:// で始め、フォルダーで終えてください（例：sftp://example.org/~/www/open）。</translation>
    </message>
    <message>
        <source>With http:// anyone could read the password. Use https://.</source>
        <translation>http:// ではパスワードを盗み見られます。https:// を使ってください。</translation>
    </message>
    <message>
        <source>Give the user name that you have on that server.</source>
        <translation>そのサーバーでのユーザー名を入力してください。</translation>
    </message>
</context>
<context>
    <name>SiteMirror</name>
    <message>
        <source>That folder (%1) already holds a web page, which would be lost. Name a new folder for this event.</source>
        <translation>そのフォルダー（%1）にはすでに Web ページがあるため、何も書き込んでいません。この大会用に新しいフォルダーを指定してください。</translation>
    </message>
    <message>
        <source>That folder (%1) holds the site of another event, which would be lost. Name a new folder for this one.</source>
        <translation>そのフォルダー（%1）には別の大会のサイトがあるため、何も書き込んでいません。新しいフォルダーを指定してください。</translation>
    </message>
</context>
<context>
    <name>SitePlace</name>
    <message>
        <source>My web space</source>
        <translation>自分のサーバー</translation>
    </message>
    <message>
        <source>A folder</source>
        <translation>フォルダー</translation>
    </message>
    <message>
        <source>Address</source>
        <translation>アドレス</translation>
    </message>
    <message>
        <source>Folder</source>
        <translation>フォルダー</translation>
    </message>
    <message>
        <source>Choose…</source>
        <translation>選択…</translation>
    </message>
    <message>
        <source>The address at which your host takes files, then a new folder for this event. For example ftps://example.org/www/open, sftp://example.org/~/www/open, or for WebDAV https://example.org/dav/open.</source>
        <translation>ファイルのアップロード先に、この大会用の新しいフォルダー名を続けます。例：ftps://example.org/www/open、sftp://example.org/~/www/open、WebDAV なら https://example.org/dav/open</translation>
    </message>
    <message>
        <source>An empty folder for this event, which a web server or another program puts on the internet.</source>
        <translation>この大会用の空のフォルダーです。Web サーバーや別のソフトでインターネットに載せます。</translation>
    </message>
    <message>
        <source>User name</source>
        <translation>ユーザー名</translation>
    </message>
    <message>
        <source>Password</source>
        <translation>パスワード</translation>
    </message>
    <message>
        <source>Leave it empty if this computer has it</source>
        <translation>保存済みなら空のままで結構です</translation>
    </message>
    <message>
        <source>Keep it in this computer’s keychain</source>
        <translation>このパソコンに安全に保存する</translation>
    </message>
    <message>
        <source>Key file</source>
        <translation>鍵ファイル</translation>
    </message>
    <message>
        <source>Only if your host gave you one</source>
        <translation>サーバー会社から渡された場合のみ</translation>
    </message>
    <message>
        <source>Folder to save in</source>
        <translation>保存先フォルダー</translation>
    </message>
</context>
<context>
    <name>Spreadsheets</name>
    <message>
        <source>Cannot make the workbook: %1.</source>
        <translation>ブックを作成できません：%1。</translation>
    </message>
    <message>
        <source>Cannot make the workbook: %1</source>
        <translation>ブックを作成できません：%1</translation>
    </message>
    <message>
        <source>Colours unknown</source>
        <translation>黒白不明</translation>
    </message>
    <message>
        <source>; </source>
        <translation>、</translation>
    </message>
    <message>
        <source>Standings</source>
        <translation>順位</translation>
    </message>
    <message>
        <source>Rank</source>
        <translation>順位</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>名前</translation>
    </message>
    <message>
        <source>ID</source>
        <translation>会員番号</translation>
    </message>
    <message>
        <source>Country</source>
        <translation>国</translation>
    </message>
    <message>
        <source>Club</source>
        <translation>所属</translation>
    </message>
    <message>
        <source>Rating</source>
        <translation>レート</translation>
    </message>
    <message>
        <source>Points</source>
        <translation>勝ち点</translation>
    </message>
    <message>
        <source>Brightwell</source>
        <translation>BQ値</translation>
    </message>
    <message>
        <source>Discs</source>
        <translation>石数</translation>
    </message>
    <message>
        <source>Disc difference</source>
        <translation>石差</translation>
    </message>
    <message>
        <source>Buchholz</source>
        <translation>ソルコフ</translation>
    </message>
    <message>
        <source>Remark</source>
        <translation>備考</translation>
    </message>
    <message>
        <source>Withdrawn</source>
        <translation>棄権</translation>
    </message>
    <message>
        <source>Results</source>
        <translation>結果</translation>
    </message>
    <message>
        <source>Round</source>
        <translation>回戦</translation>
    </message>
    <message>
        <source>Table</source>
        <translation>卓</translation>
    </message>
    <message>
        <source>%1’s ID</source>
        <translation>%1の会員番号</translation>
    </message>
    <message>
        <source>%1’s discs</source>
        <translation>%1の石数</translation>
    </message>
    <message>
        <source>%1’s points</source>
        <translation>%1の勝ち点</translation>
    </message>
    <message>
        <source>Moves</source>
        <translation>棋譜</translation>
    </message>
    <message>
        <source>Bye</source>
        <translation>不戦勝</translation>
    </message>
    <message>
        <source>Cannot make the workbook: the disk that holds %1 is full.</source>
        <translation>ブックを作成できません。%1 のあるディスクがいっぱいです。</translation>
    </message>
    <message>
        <source>Level: lots decided</source>
        <translation>同成績のため抽選で決定</translation>
    </message>
    <message>
        <source>Final ranking</source>
        <translation>最終順位</translation>
    </message>
    <message>
        <source>Finals</source>
        <translation>決勝トーナメント</translation>
    </message>
    <message>
        <source>Rank in the main stage</source>
        <translation>予選順位</translation>
    </message>
    <message>
        <source>Main stage</source>
        <translation>予選</translation>
    </message>
    <message>
        <source>Division</source>
        <translation>部門</translation>
    </message>
    <message>
        <source>First player</source>
        <translation>選手1</translation>
    </message>
    <message>
        <source>Second player</source>
        <translation>選手2</translation>
    </message>
    <message>
        <source>Grade</source>
        <translation>段級位</translation>
    </message>
    <message>
        <source>Players</source>
        <translation>選手</translation>
    </message>
    <message>
        <source>Group</source>
        <translation>組</translation>
    </message>
    <message>
        <source>Teams</source>
        <translation>チーム</translation>
    </message>
    <message>
        <source>Team</source>
        <translation>チーム</translation>
    </message>
</context>
<context>
    <name>StandAloneWindow</name>
    <message>
        <source>Games on this clock</source>
        <translation>この時計での対局</translation>
    </message>
    <message>
        <source>No games yet</source>
        <translation>対局はまだありません</translation>
    </message>
    <message>
        <source>Every game that is started here is kept, with its moves, times and rulings.</source>
        <translation>ここで始めた対局は、棋譜、時間、裁定とともにすべて保存されます。</translation>
    </message>
    <message>
        <source>Put on the clock</source>
        <translation>時計で開く</translation>
    </message>
</context>
<context>
    <name>StandingText</name>
    <message>
        <source>Provisional: one game is still in play</source>
        <translation>暫定：1局が対局中</translation>
    </message>
    <message>
        <source>Provisional: %1 games are still in play</source>
        <translation>暫定：%1局が対局中</translation>
    </message>
    <message>
        <source>Final standings</source>
        <translation>最終順位</translation>
    </message>
    <message>
        <source>The main stage, before the finals</source>
        <translation>予選の順位（決勝トーナメント前）</translation>
    </message>
    <message>
        <source>bye</source>
        <translation>不戦勝</translation>
    </message>
    <message>
        <source>lost #%1</source>
        <translation>負 %1位</translation>
    </message>
    <message>
        <source>drew #%1</source>
        <translation>分 %1位</translation>
    </message>
    <message>
        <source>beat #%1</source>
        <translation>勝 %1位</translation>
    </message>
    <message>
        <source>v #%1</source>
        <translation>対 %1位</translation>
    </message>
    <message>
        <source>f</source>
        <comment>forfeit, in the crosstable</comment>
        <translation>f</translation>
    </message>
    <message>
        <source>Main stage after round %1</source>
        <translation>予選順位（%1回戦終了時）</translation>
    </message>
    <message>
        <source>Standings after round %1</source>
        <translation>%1回戦終了時の順位</translation>
    </message>
    <message>
        <source>* Level: lots decided the order</source>
        <translation>* 同成績のため抽選で順位を決定</translation>
    </message>
    <message>
        <source>Groups after round %1</source>
        <translation>予選リーグ（%1回戦終了時）</translation>
    </message>
    <message>
        <source>Players after round %1</source>
        <translation>個人成績（%1回戦終了時）</translation>
    </message>
    <message>
        <source>%1 (moved to another division)</source>
        <translation>%1（部門移動）</translation>
    </message>
    <message>
        <source>%1 (withdrawn)</source>
        <translation>%1（棄権）</translation>
    </message>
</context>
<context>
    <name>StandingsView</name>
    <message>
        <source>No standings yet</source>
        <translation>順位はまだありません</translation>
    </message>
    <message>
        <source>After round %1</source>
        <translation>%1回戦終了時</translation>
    </message>
    <message>
        <source>Table</source>
        <translation>順位</translation>
    </message>
    <message>
        <source>Crosstable</source>
        <translation>星取表</translation>
    </message>
    <message>
        <source>Teams</source>
        <translation>チーム</translation>
    </message>
    <message>
        <source>Round %1</source>
        <translation>%1回戦</translation>
    </message>
    <message>
        <source>Each round shows the colour, the result with the opponent’s rank, and own discs (f: a no-show).</source>
        <translation>各回戦の欄は、黒白、勝敗と相手の順位、自分の石数です（f：不戦敗）。</translation>
    </message>
    <message>
        <source>Final ranking</source>
        <translation>最終順位</translation>
    </message>
    <message>
        <source>Main stage</source>
        <translation>予選</translation>
    </message>
    <message>
        <source>They appear with the first round and follow every result as it is entered.</source>
        <translation>1回戦から表示され、結果を入力するたびに更新されます。</translation>
    </message>
    <message>
        <source>%1. To change that, see Settings, Players who count.</source>
        <translation>%1。人数は設定で変更できます。</translation>
    </message>
    <message>
        <source>Players</source>
        <translation>選手</translation>
    </message>
    <message>
        <source>Each round shows the result with the opponent’s rank, and the margin (f: a no-show).</source>
        <translation>各回戦に、勝敗と相手の順位、石差を表示します（f：不戦）。</translation>
    </message>
    <message>
        <source>Choose a player to see their games, round by round.</source>
        <translation>選手を選ぶと、各回戦の対局を確認できます。</translation>
    </message>
</context>
<context>
    <name>StartScreen</name>
    <message>
        <source>Outflank</source>
        <translation>Outflank</translation>
    </message>
    <message>
        <source>Tournament manager and game clock for Othello</source>
        <translation>オセロの大会運営と対局時計</translation>
    </message>
    <message>
        <source>New event</source>
        <translation>新規大会</translation>
    </message>
    <message>
        <source>Name of the event</source>
        <translation>大会名</translation>
    </message>
    <message>
        <source>Kind of event</source>
        <translation>大会の種類</translation>
    </message>
    <message>
        <source>A name is all it needs. The number of rounds is suggested from the field, and everything can be changed under Settings.</source>
        <translation>大会名だけで始められます。回戦数は人数に合わせて提案され、どの項目も「設定」で変更できます。</translation>
    </message>
    <message>
        <source>Create event</source>
        <translation>大会を作成</translation>
    </message>
    <message>
        <source>Saved as you go, in %1</source>
        <translation>%1に自動で保存されます</translation>
    </message>
    <message>
        <source>Change…</source>
        <translation>変更…</translation>
    </message>
    <message>
        <source>New here? Try it out on invented players, in the middle of round 3.</source>
        <translation>初めての方は、架空の選手による3回戦途中の大会でお試しください。</translation>
    </message>
    <message>
        <source>Practice event</source>
        <translation>練習大会</translation>
    </message>
    <message>
        <source>Recent events</source>
        <translation>最近の大会</translation>
    </message>
    <message>
        <source>The season</source>
        <translation>シーズン</translation>
    </message>
    <message>
        <source>The events that you create or open will be listed here.</source>
        <translation>作成したり開いたりした大会がここに並びます。</translation>
    </message>
    <message>
        <source>Open a file…</source>
        <translation>ファイルを開く…</translation>
    </message>
    <message>
        <source>An Outflank event, a rating file (.ELO) or a PAPP workfile</source>
        <translation>Outflankの大会、レートファイル（.ELO）、PAPPの作業ファイル</translation>
    </message>
    <message>
        <source>Restore a backup…</source>
        <translation>バックアップを復元…</translation>
    </message>
    <message>
        <source>Folder for new events</source>
        <translation>新規大会の保存先</translation>
    </message>
    <message>
        <source>Clock on its own</source>
        <translation>対局時計だけ使う</translation>
    </message>
</context>
<context>
    <name>StatusLine</name>
    <message>
        <source>Every change is saved at once in %1</source>
        <translation>変更はすぐに%1に保存されます</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>戻す</translation>
    </message>
    <message>
        <source>Redo</source>
        <translation>進む</translation>
    </message>
    <message>
        <source>Notes (%1)</source>
        <translation>注意（%1）</translation>
    </message>
    <message>
        <source>Notes</source>
        <translation>注意</translation>
    </message>
</context>
<context>
    <name>StorageBanner</name>
    <message>
        <source>Changes cannot be saved. %1</source>
        <translation>変更を保存できません。%1</translation>
    </message>
    <message>
        <source>This event is open at another desk. Here you can only look, until that one closes it.</source>
        <translation>この大会は別の本部で開かれています。そちらで閉じるまで、ここでは閲覧しかできません。</translation>
    </message>
    <message>
        <source>Carry on in another folder…</source>
        <translation>別のフォルダーで続ける…</translation>
    </message>
    <message>
        <source>Backups…</source>
        <translation>バックアップ…</translation>
    </message>
    <message>
        <source>Folder to carry on in</source>
        <translation>続きを保存するフォルダー</translation>
    </message>
</context>
<context>
    <name>StorageErrors</name>
    <message>
        <source>%1 was saved by a newer version of Outflank (file format %2). Open it with that version.</source>
        <translation>%1は新しいバージョンのOutflankで保存されています（ファイル形式%2）。そのバージョンで開いてください。</translation>
    </message>
    <message>
        <source>Another window is running the same game in %1.</source>
        <translation>別のウィンドウで、%1の同じ対局が進行中です。</translation>
    </message>
    <message>
        <source>%1 is not an Outflank event.</source>
        <translation>%1はOutflankの大会ではありません。</translation>
    </message>
    <message>
        <source>%1 is damaged (%2).</source>
        <translation>%1は壊れています（%2）。</translation>
    </message>
    <message>
        <source>The disk that holds %1 is full.</source>
        <translation>%1のあるディスクに空きがありません。</translation>
    </message>
    <message>
        <source>%1 is read-only, or was moved while it was open.</source>
        <translation>%1は読み取り専用か、開いている間に移動されました。</translation>
    </message>
    <message>
        <source>Another program is holding %1.</source>
        <translation>別のプログラムが%1を使用中です。</translation>
    </message>
    <message>
        <source>The disk that holds %1 has failed, is full or was pulled.</source>
        <translation>%1のあるディスクが故障したか、空きがないか、取り外されました。</translation>
    </message>
    <message>
        <source>Cannot use %1: %2.</source>
        <translation>%1を使用できません：%2。</translation>
    </message>
    <message>
        <source>The name of %1 is too long. Give it a shorter one.</source>
        <translation>%1 の名前が長すぎます。短い名前にしてください。</translation>
    </message>
    <message>
        <source>The path of %1 is too long. Put it in another folder.</source>
        <translation>%1 のパスが長すぎます。別のフォルダーに置いてください。</translation>
    </message>
</context>
<context>
    <name>TableBar</name>
    <message>
        <source>A draw is won by</source>
        <translation>引き分け勝ち</translation>
    </message>
    <message>
        <source>Erase last move</source>
        <translation>最後の手を消す</translation>
    </message>
    <message>
        <source>Join a desk…</source>
        <translation>本部に接続…</translation>
    </message>
    <message>
        <source>Set up…</source>
        <translation>設定…</translation>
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
        <source>Pause</source>
        <translation>停止</translation>
    </message>
    <message>
        <source>Pause or end</source>
        <translation>停止・終了</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>戻る</translation>
    </message>
    <message>
        <source>See the board</source>
        <translation>盤面を見る</translation>
    </message>
    <message>
        <source>See the clocks</source>
        <translation>時計を見る</translation>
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
        <source>With a scribe</source>
        <translation>記録係つき</translation>
    </message>
    <message>
        <source>Who plays which colour?</source>
        <translation>黒白を決めますか？</translation>
    </message>
    <message>
        <source>Change the colours</source>
        <translation>黒白を選び直す</translation>
    </message>
    <message>
        <source>Hidden disc…</source>
        <translation>伏せ石…</translation>
    </message>
</context>
<context>
    <name>TableBriefing</name>
    <message>
        <source>There is no game at this table just now. The next one will appear here.</source>
        <translation>現在、この卓に対局はありません。次の対局はここに表示されます。</translation>
    </message>
    <message>
        <source>%1: %2. The next game will appear here.</source>
        <translation>%1：%2。次の対局はここに表示されます。</translation>
    </message>
    <message>
        <source>This pairing was taken back or changed at the desk. Call the director.</source>
        <translation>この組み合わせは、本部で取り消されたか変更されました。運営を呼んでください。</translation>
    </message>
    <message>
        <source>The desk’s record of this game differs from this one. Call the director.</source>
        <translation>この対局の記録が、本部の記録と異なります。運営を呼んでください。</translation>
    </message>
    <message>
        <source>The event has another result for this game: %1. Call the director.</source>
        <translation>大会には、この対局の別の結果（%1）が記録されています。運営を呼んでください。</translation>
    </message>
    <message>
        <source>The desk has the result. It counts once the director accepts it.</source>
        <translation>結果は本部に届きました。運営が承認すると有効になります。</translation>
    </message>
    <message>
        <source>The result is in the event.</source>
        <translation>結果は大会に反映されました。</translation>
    </message>
    <message>
        <source>The director has chosen another device for this game.</source>
        <translation>運営がこの対局に別の端末を選びました。</translation>
    </message>
    <message>
        <source>The result is not recorded. The director decides what counts.</source>
        <translation>結果は記録されていません。扱いは運営が決めます。</translation>
    </message>
    <message>
        <source>It is the desk’s own clock.</source>
        <translation>本部のパソコンの時計です。</translation>
    </message>
    <message>
        <source>It is linked as %1.</source>
        <translation>端末%1です。</translation>
    </message>
    <message>
        <source>Another device has this table. %1 To use this one, tell the director: table %2, device %3.</source>
        <translation>この卓は別の端末が使っています。%1この端末を使うには、運営に「%2番卓、端末%3」と伝えてください。</translation>
    </message>
    <message>
        <source>Another device timed this game.</source>
        <translation>この対局は別の端末で計時されました。</translation>
    </message>
</context>
<context>
    <name>TablePanel</name>
    <message>
        <source>Back</source>
        <translation>戻る</translation>
    </message>
</context>
<context>
    <name>TableStatuses</name>
    <message>
        <source>No game</source>
        <translation>対局なし</translation>
    </message>
    <message>
        <source>Linked: %1</source>
        <translation>接続：%1</translation>
    </message>
    <message>
        <source>This computer</source>
        <translation>このパソコン</translation>
    </message>
    <message>
        <source>No signal</source>
        <translation>応答なし</translation>
    </message>
    <message>
        <source>No device</source>
        <translation>端末なし</translation>
    </message>
    <message>
        <source>Not started</source>
        <translation>開始前</translation>
    </message>
    <message>
        <source>When last heard: %1</source>
        <translation>最終受信時：%1</translation>
    </message>
    <message>
        <source>Moved or started again</source>
        <translation>端末の移動または再対局あり</translation>
    </message>
    <message>
        <source>Arbiter called</source>
        <translation>審判呼び出し中</translation>
    </message>
    <message>
        <source>Device %1 has typed this table’s code</source>
        <translation>端末%1がこの卓のコードを入力しました</translation>
    </message>
    <message>
        <source>Device %1 asks for this table</source>
        <translation>端末%1がこの卓の使用を求めています</translation>
    </message>
    <message>
        <source>Confirmed: %1</source>
        <translation>確認済み：%1</translation>
    </message>
    <message>
        <source>Not yet confirmed: %1</source>
        <translation>未確認：%1</translation>
    </message>
    <message>
        <source>%1. Turns: %2. Black has %3, White %4.</source>
        <translation>%1。手数：%2。残り時間は黒%3、白%4。</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1：%2</translation>
    </message>
    <message>
        <source>Choosing the colours</source>
        <translation>伏せ石中</translation>
    </message>
    <message>
        <source>A result was turned down. The table is free for this game.</source>
        <translation>結果を却下しました。この卓は空いています。</translation>
    </message>
</context>
<context>
    <name>TableWindow</name>
    <message>
        <source>%1 – Outflank</source>
        <translation>%1 – Outflank</translation>
    </message>
    <message>
        <source>Outflank clock</source>
        <translation>Outflank 対局時計</translation>
    </message>
</context>
<context>
    <name>TeamCommands</name>
    <message>
        <source>%1 and %2 changed places in the line-up</source>
        <translation>オーダーで%1と%2を入れ替えました</translation>
    </message>
    <message>
        <source>The team %1 is now called %2</source>
        <translation>チーム名を%1から%2に変更しました</translation>
    </message>
</context>
<context>
    <name>TeamText</name>
    <message>
        <source>Only the best player of each team counts</source>
        <translation>各チームの最上位の1人だけを集計します</translation>
    </message>
    <message>
        <source>Only the best %1 players of each team count</source>
        <translation>各チームの上位%1人だけを集計します</translation>
    </message>
    <message>
        <source>Level on points: the best-placed player decided</source>
        <translation>同点のため最上位の選手の順位で決定</translation>
    </message>
    <message>
        <source>Level: lots decided</source>
        <translation>同成績のため抽選で決定</translation>
    </message>
    <message>
        <source>Points</source>
        <translation>勝ち点</translation>
    </message>
    <message>
        <source>Match points</source>
        <translation>チーム勝ち点</translation>
    </message>
    <message>
        <source>Won–drawn–lost</source>
        <translation>勝–分–敗</translation>
    </message>
    <message>
        <source>Game points</source>
        <translation>個人勝ち点</translation>
    </message>
    <message>
        <source>Discs</source>
        <translation>石</translation>
    </message>
    <message>
        <source>Players</source>
        <translation>選手</translation>
    </message>
    <message>
        <source>Players who count</source>
        <translation>集計対象の選手</translation>
    </message>
    <message>
        <source>Level on match points: game points decided</source>
        <translation>チーム勝ち点が同じため、個人勝ち点で決定</translation>
    </message>
    <message>
        <source>Level on points: discs decided</source>
        <translation>勝ち点が同じため、石数で決定</translation>
    </message>
    <message>
        <source>Level on discs: their own match decided</source>
        <translation>石数も同じため、直接対決で決定</translation>
    </message>
</context>
<context>
    <name>TextFile</name>
    <message>
        <source>This is not a text file.</source>
        <translation>テキストファイルではありません。</translation>
    </message>
    <message>
        <source>The text is damaged, or is not %1.</source>
        <translation>テキストが壊れているか、文字コードが%1ではありません。</translation>
    </message>
    <message>
        <source>The line has more than %1 characters.</source>
        <translation>この行は%1文字を超えています。</translation>
    </message>
    <message>
        <source>A file of this kind has at most %1 lines.</source>
        <translation>この種類のファイルは%1行までです。</translation>
    </message>
    <message>
        <source>%1, line %2: %3</source>
        <translation>%1、%2行目：%3</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1：%2</translation>
    </message>
    <message>
        <source>The encoding is unclear. Choose the one in which the names read right.</source>
        <translation>文字コードを判別できません。名前が正しく読めるものを選んでください。</translation>
    </message>
</context>
<context>
    <name>TieBreakEditor</name>
    <message>
        <source>Tie-break %1</source>
        <translation>タイブレーク%1</translation>
    </message>
    <message>
        <source>None</source>
        <translation>なし</translation>
    </message>
    <message>
        <source>After these, total discs decide, and then lots.</source>
        <translation>これでも並ぶ場合は合計石数、次に抽選で決めます。</translation>
    </message>
</context>
<context>
    <name>TimeEditor</name>
    <message>
        <source>Time for each player</source>
        <translation>各選手の持ち時間</translation>
    </message>
    <message>
        <source>My times</source>
        <translation>登録済み</translation>
    </message>
    <message>
        <source>Save as a preset…</source>
        <translation>名前を付けて登録…</translation>
    </message>
    <message>
        <source>Forget</source>
        <translation>削除</translation>
    </message>
    <message>
        <source>Name for this time</source>
        <translation>この持ち時間の名前</translation>
    </message>
    <message>
        <source>Keep</source>
        <translation>登録</translation>
    </message>
    <message>
        <source>20:00 for the game, 3:00+2 with increment, 1:00d10 with delay, 10:00y30 with byo-yomi</source>
        <translation>20:00 は切れ負け、3:00+2 は加算、1:00d10 はディレイ、10:00y30 は秒読み</translation>
    </message>
</context>
<context>
    <name>TranscriptCommands</name>
    <message>
        <source>It has no moves.</source>
        <translation>手順が入っていません。</translation>
    </message>
    <message>
        <source>It does not name both players. Paste its moves into the game.</source>
        <translation>両方の選手名がそろっていません。手順をその対局に貼り付けてください。</translation>
    </message>
    <message>
        <source>No player is called “%1”.</source>
        <translation>「%1」という選手はいません。</translation>
    </message>
    <message>
        <source>The two were not paired.</source>
        <translation>この2人の組み合わせはありません。</translation>
    </message>
    <message>
        <source>The two were paired with the other colours.</source>
        <translation>この2人の組み合わせは黒白が逆です。</translation>
    </message>
    <message>
        <source>The two met more than once, and neither round nor score tells when.</source>
        <translation>この2人は複数回対戦しており、回戦からもスコアからも対局を特定できません。</translation>
    </message>
    <message>
        <source>%1 already has other moves.</source>
        <translation>%1には、すでに別の棋譜があります。</translation>
    </message>
    <message>
        <source>%1, game %2 (%3 – %4): %5</source>
        <translation>%1、%2局目（%3 – %4）：%5</translation>
    </message>
    <message>
        <source>Left out. %1</source>
        <translation>除外しました。%1</translation>
    </message>
    <message>
        <source>The moves give %1, but the result stays %2.</source>
        <translation>棋譜では%1になりますが、結果は%2のままにします。</translation>
    </message>
    <message>
        <source>Games attached from %1: %2 of %3</source>
        <translation>%1から棋譜を追加しました：%3局中%2局</translation>
    </message>
    <message>
        <source>%1: %2 had Black</source>
        <translation>%1：黒番は%2</translation>
    </message>
</context>
<context>
    <name>Typed</name>
    <message>
        <source>“%1” is not a whole number from %2 to %3.</source>
        <translation>「%1」は%2から%3までの整数ではありません。</translation>
    </message>
</context>
<context>
    <name>TypedScore</name>
    <message>
        <source>Type + and the margin if %1 won, or - and the margin if %2 won.</source>
        <translation>%1の勝ちなら + と石差を、%2の勝ちなら - と石差を入力してください。</translation>
    </message>
    <message>
        <source>There are no draws. Type +0 if %1 held the win at 32–32, or -0 if %2 did.</source>
        <translation>引き分けはありません。引き分け勝ちが%1なら +0、%2なら -0 と入力してください。</translation>
    </message>
</context>
<context>
    <name>UndoHistory</name>
    <message>
        <source>Undone: %1</source>
        <translation>元に戻しました：%1</translation>
    </message>
    <message>
        <source>Redone: %1</source>
        <translation>やり直しました：%1</translation>
    </message>
    <message>
        <source>The table has gone on since, so this stays: %1</source>
        <translation>この卓はその後進んでいるため、次の操作は戻せません：%1</translation>
    </message>
</context>
<context>
    <name>ViewParts</name>
    <message>
        <source>No game has been paired yet.</source>
        <translation>まだ組み合わせはありません。</translation>
    </message>
    <message>
        <source>A knockout has no crosstable. Its bracket is under Finals.</source>
        <translation>トーナメント戦に星取表はありません。トーナメント表は「決勝トーナメント」にあります。</translation>
    </message>
    <message>
        <source>Titles</source>
        <translation>タイトル</translation>
    </message>
    <message>
        <source>The finals follow the last round.</source>
        <translation>決勝トーナメントは予選の最終戦の後に行います。</translation>
    </message>
    <message>
        <source>This event has no finals.</source>
        <translation>この大会に決勝トーナメントはありません。</translation>
    </message>
    <message>
        <source>Prizes are shown once the last game is over.</source>
        <translation>入賞者は最後の対局が終わると表示されます。</translation>
    </message>
    <message>
        <source>Shown %1 s late.</source>
        <translation>%1秒遅れで表示しています。</translation>
    </message>
    <message>
        <source>No game is on a linked clock just now.</source>
        <translation>現在、接続中の時計で行われている対局はありません。</translation>
    </message>
    <message>
        <source>Match points: %1</source>
        <translation>勝ち点：%1</translation>
    </message>
</context>
<context>
    <name>WaitSheet</name>
    <message>
        <source>Cancel</source>
        <translation>中止</translation>
    </message>
</context>
<context>
    <name>WhoseDeviceBar</name>
    <message>
        <source>Accept, and from now on trust it as:</source>
        <translation>承認して、この端末を登録：</translation>
    </message>
    <message>
        <source>This table’s clock</source>
        <translation>この卓の時計</translation>
    </message>
    <message>
        <source>Phone of %1</source>
        <translation>%1のスマホ</translation>
    </message>
</context>
<context>
    <name>WhySheet</name>
    <message>
        <source>Why this pairing?</source>
        <translation>この組み合わせの理由</translation>
    </message>
    <message>
        <source>What counts against it</source>
        <translation>ペナルティの内訳</translation>
    </message>
    <message>
        <source>Nothing counts against it.</source>
        <translation>ペナルティはありません。</translation>
    </message>
    <message>
        <source>Show the figures behind it</source>
        <translation>計算の内訳を表示</translation>
    </message>
</context>
<context>
    <name>Wording</name>
    <message>
        <source>Swiss</source>
        <translation>スイス式</translation>
    </message>
    <message>
        <source>Swiss, two may meet twice</source>
        <translation>スイス式（2回まで対戦可）</translation>
    </message>
    <message>
        <source>Round robin</source>
        <translation>総当たり</translation>
    </message>
    <message>
        <source>Double round robin</source>
        <translation>2回総当たり</translation>
    </message>
    <message>
        <source>Club night</source>
        <translation>例会</translation>
    </message>
    <message>
        <source>Blitz</source>
        <translation>早打ち</translation>
    </message>
    <message>
        <source>National championship</source>
        <translation>全国選手権</translation>
    </message>
    <message>
        <source>World championship</source>
        <translation>世界選手権</translation>
    </message>
    <message>
        <source>Japanese open</source>
        <translation>日本式オープン</translation>
    </message>
    <message>
        <source>Brightwell</source>
        <translation>BQ値</translation>
    </message>
    <message>
        <source>Discs</source>
        <translation>石数</translation>
    </message>
    <message>
        <source>Disc difference</source>
        <translation>石差</translation>
    </message>
    <message>
        <source>Buchholz</source>
        <translation>ソルコフ</translation>
    </message>
    <message>
        <source>Head-to-head</source>
        <translation>直接対決</translation>
    </message>
    <message>
        <source>Lots</source>
        <translation>抽選</translation>
    </message>
    <message>
        <source>Play-off %1</source>
        <translation>プレーオフ%1</translation>
    </message>
    <message>
        <source>Quarter-final %1</source>
        <translation>準々決勝%1</translation>
    </message>
    <message>
        <source>Semi-final %1</source>
        <translation>準決勝%1</translation>
    </message>
    <message>
        <source>Third place</source>
        <translation>3位決定戦</translation>
    </message>
    <message>
        <source>Final</source>
        <translation>決勝</translation>
    </message>
    <message>
        <source>%1, women</source>
        <translation>女子%1</translation>
    </message>
    <message>
        <source>%1, youth</source>
        <translation>ユース%1</translation>
    </message>
    <message>
        <source>%1, game %2</source>
        <translation>%1 第%2局</translation>
    </message>
    <message>
        <source>%1 wins by walkover</source>
        <translation>%1の不戦勝</translation>
    </message>
    <message>
        <source>%1 wins %2</source>
        <translation>%2で%1の勝ち</translation>
    </message>
    <message>
        <source>%1 wins on discs, %2</source>
        <translation>石数%2で%1の勝ち</translation>
    </message>
    <message>
        <source>%1 wins as the higher seed</source>
        <translation>上位シードの%1の勝ち</translation>
    </message>
    <message>
        <source>%1 – %2 %3</source>
        <translation>%1 – %2 %3</translation>
    </message>
    <message>
        <source>Neither appeared</source>
        <translation>両者不戦敗</translation>
    </message>
    <message>
        <source>Both lost</source>
        <translation>両者負け</translation>
    </message>
    <message>
        <source>Drawn by the arbiter’s ruling</source>
        <translation>審判の裁定で引き分け</translation>
    </message>
    <message>
        <source>%1 has the win</source>
        <translation>%1の勝ち</translation>
    </message>
    <message>
        <source>Lost</source>
        <translation>負け</translation>
    </message>
    <message>
        <source>Drew</source>
        <translation>引き分け</translation>
    </message>
    <message>
        <source>Won</source>
        <translation>勝ち</translation>
    </message>
    <message>
        <source>%1 %2</source>
        <translation>%1%2</translation>
    </message>
    <message>
        <source>no result</source>
        <translation>結果なし</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1（%2）</translation>
    </message>
    <message>
        <source>“%1” needs more discs than the board’s 64 squares.</source>
        <translation>「%1」では、石数が盤の64マスを超えます。</translation>
    </message>
    <message>
        <source>No game ends “%1”. Give the discs, such as 40-24.</source>
        <translation>「%1」で終わる対局はありません。40-24 のように石数を入力してください。</translation>
    </message>
    <message>
        <source>“%1” is an odd margin. With the empty squares given to the winner it is always even.</source>
        <translation>「%1」は奇数の石差です。空きマスを勝者に加えると、石差は必ず偶数になります。</translation>
    </message>
    <message>
        <source>“%1” does not add up to 64. With the empty squares counted, the score is %2.</source>
        <translation>「%1」は合計が64になりません。空きマスを加えると、スコアは%2です。</translation>
    </message>
    <message>
        <source>In “%1” the number is the winner’s discs, so it is at least 33.</source>
        <translation>「%1」の数字は勝者の石数なので、33以上にしてください。</translation>
    </message>
    <message>
        <source>This event has no draws. Give =b or =w for the side that holds the right to win 32-32.</source>
        <translation>この大会に引き分けはありません。32-32では、引き分け勝ちの権利を持つ側を =b（黒）か =w（白）で入力してください。</translation>
    </message>
    <message>
        <source>“%1” is not a score. Give Black’s side first: 40, 40-24, +16 or =.</source>
        <translation>「%1」はスコアとして読めません。黒を先にして、40、40-24、+16、= のように入力してください。</translation>
    </message>
    <message>
        <source>%1 more</source>
        <translation>ほか%1件</translation>
    </message>
    <message>
        <source>%1 and %2</source>
        <translation>%1、%2</translation>
    </message>
    <message>
        <source>, </source>
        <translation>、</translation>
    </message>
    <message>
        <source>Drawn opening (XOT)</source>
        <translation>開始手順を抽選 (XOT)</translation>
    </message>
    <message>
        <source>The game ends at once</source>
        <translation>その場で終局</translation>
    </message>
    <message>
        <source>Lost, but played on for discs</source>
        <translation>負けだが石数のため続行</translation>
    </message>
    <message>
        <source>Nothing until it is claimed</source>
        <translation>申告があるまで続行</translation>
    </message>
    <message>
        <source>Main stage</source>
        <translation>予選</translation>
    </message>
    <message>
        <source>Semi-finals</source>
        <translation>準決勝</translation>
    </message>
    <message>
        <source>Not started</source>
        <translation>開始前</translation>
    </message>
    <message>
        <source>Running</source>
        <translation>対局中</translation>
    </message>
    <message>
        <source>Paused</source>
        <translation>停止中</translation>
    </message>
    <message>
        <source>Finished</source>
        <translation>終局</translation>
    </message>
    <message>
        <source>Won by no-show</source>
        <translation>不戦勝</translation>
    </message>
    <message>
        <source>Lost by no-show</source>
        <translation>不戦敗</translation>
    </message>
    <message>
        <source>%1 holds the win on a draw</source>
        <translation>%1が引き分け勝ち</translation>
    </message>
    <message>
        <source>Japanese Swiss</source>
        <translation>スイス式（石差順）</translation>
    </message>
    <message>
        <source>Knockout</source>
        <translation>トーナメント</translation>
    </message>
    <message>
        <source>Team league</source>
        <translation>団体リーグ</translation>
    </message>
    <message>
        <source>Team Swiss</source>
        <translation>団体スイス式</translation>
    </message>
    <message>
        <source>Two teams, all against all</source>
        <translation>2チーム全員総当たり</translation>
    </message>
    <message>
        <source>By rating</source>
        <translation>レーティング順</translation>
    </message>
    <message>
        <source>By grade, then rating</source>
        <translation>段級位・レーティング順</translation>
    </message>
    <message>
        <source>By lot</source>
        <translation>抽選</translation>
    </message>
    <message>
        <source>All-Japan: groups, then a knockout</source>
        <translation>全日本方式：予選リーグとトーナメント</translation>
    </message>
    <message>
        <source>Club match</source>
        <translation>クラブ対抗戦</translation>
    </message>
    <message>
        <source>Round of %1, match %2</source>
        <translation>ベスト%1 第%2試合</translation>
    </message>
    <message>
        <source>Places 5 to 8, match %1</source>
        <translation>5〜8位決定戦%1</translation>
    </message>
    <message>
        <source>Seventh place</source>
        <translation>7位決定戦</translation>
    </message>
    <message>
        <source>Fifth place</source>
        <translation>5位決定戦</translation>
    </message>
    <message>
        <source>Quarter-finals</source>
        <translation>準々決勝</translation>
    </message>
    <message>
        <source>Round of %1</source>
        <translation>ベスト%1</translation>
    </message>
    <message>
        <source>one game</source>
        <translation>1局勝負</translation>
    </message>
    <message>
        <source>best of three</source>
        <translation>3番勝負</translation>
    </message>
    <message>
        <source>best of %1</source>
        <translation>%1番勝負</translation>
    </message>
    <message>
        <source>%1 games</source>
        <translation>%1局</translation>
    </message>
    <message>
        <source>Group %1</source>
        <translation>%1組</translation>
    </message>
</context>
<context>
    <name>Workbook</name>
    <message>
        <source>Row %1 refers to a text that the workbook does not have.</source>
        <translation>%1行目が、ブックにない文字列を参照しています。</translation>
    </message>
    <message>
        <source>The workbook has a password. Save a copy without one.</source>
        <translation>ブックにパスワードがかかっています。パスワードなしのコピーを保存してください。</translation>
    </message>
    <message>
        <source>This is no workbook. Save the list as xlsx, ods or CSV.</source>
        <translation>表計算のブックではありません。リストをxlsx、ods、CSVのいずれかで保存してください。</translation>
    </message>
    <message>
        <source>A quotation mark is opened and never closed.</source>
        <translation>引用符が閉じられていません。</translation>
    </message>
</context>
<context>
    <name>WorkbookXml</name>
    <message>
        <source>Its tags are nested more than %1 deep.</source>
        <translation>タグの入れ子が%1段を超えています。</translation>
    </message>
    <message>
        <source>A workbook has no document type.</source>
        <translation>ブックに文書型宣言は使えません。</translation>
    </message>
    <message>
        <source>A tag has more than %1 characters.</source>
        <translation>%1文字を超えるタグがあります。</translation>
    </message>
    <message>
        <source>The workbook is too large. Copy the list into a workbook of its own.</source>
        <translation>ブックが大きすぎます。リストだけを別のブックにコピーしてください。</translation>
    </message>
    <message>
        <source>%1, offset %2: %3</source>
        <translation>%1、オフセット%2：%3</translation>
    </message>
</context>
<context>
    <name>Wthor</name>
    <message>
        <source>The file is cut short: its header promises %1 records.</source>
        <translation>ファイルが途中で切れています。ヘッダーでは%1件あるはずです。</translation>
    </message>
    <message>
        <source>The file goes on after the %1 records of its header.</source>
        <translation>ヘッダーにある%1件の後にも、データが続いています。</translation>
    </message>
    <message>
        <source>%1 is not the number of a square.</source>
        <translation>%1はマスの番号ではありません。</translation>
    </message>
    <message>
        <source>Left out %1 – %2: WTHOR cannot hold its start.</source>
        <translation>%1 – %2は除外しました。WTHORではその初期配置を扱えません。</translation>
    </message>
    <message>
        <source>Left out %1 – %2, which has no score.</source>
        <translation>%1 – %2はスコアがないため除外しました。</translation>
    </message>
    <message>
        <source>WTHOR cannot hold all of the name “%1”.</source>
        <translation>WTHORには、名前「%1」の全体は入りません。</translation>
    </message>
    <message>
        <source>Games that stop before %1 empty squares, and so have their real score as the theoretical one: %2.</source>
        <translation>空きマスが%1個になる前に終わったため、実際のスコアを理論スコアとした対局：%2局。</translation>
    </message>
    <message>
        <source>Games written with the board’s score and not the recorded one: %1.</source>
        <translation>記録上のスコアではなく、盤面のスコアで書き出した対局：%1局。</translation>
    </message>
    <message>
        <source>The file is cut short in its header.</source>
        <translation>ファイルがヘッダーの途中で切れています。</translation>
    </message>
    <message>
        <source>This file holds only WTHOR’s names. Open the .wtb file beside it.</source>
        <translation>このファイルにはWTHORの名前しか入っていません。同じフォルダーの .wtb ファイルを開いてください。</translation>
    </message>
    <message>
        <source>This WTHOR file does not hold games on a board of 8 by 8.</source>
        <translation>このWTHORファイルは8×8の盤の棋譜ではありません。</translation>
    </message>
    <message>
        <source>A score of %1 is more than 64 discs.</source>
        <translation>スコア%1は64石を超えています。</translation>
    </message>
    <message>
        <source>A player is not in %1.</source>
        <translation>%1にない選手がいます。</translation>
    </message>
    <message>
        <source>Names are missing, as there is no %1 beside it.</source>
        <translation>同じフォルダーに%1がないため、名前がわかりません。</translation>
    </message>
    <message>
        <source>The search begins at 1 to %1 empty squares.</source>
        <translation>探索の開始は、空きマス1〜%1個の範囲で指定してください。</translation>
    </message>
    <message>
        <source>Cancelled. Nothing was written.</source>
        <translation>中止しました。何も書き出していません。</translation>
    </message>
</context>
<context>
    <name>ZipArchive</name>
    <message>
        <source>The workbook is cut short or damaged: it ends with no index.</source>
        <translation>ブックが途中で切れているか、壊れています。末尾に索引がありません。</translation>
    </message>
    <message>
        <source>Its part %1 is missing or cannot be unpacked.</source>
        <translation>ブック内の%1がないか、展開できません。</translation>
    </message>
    <message>
        <source>Its part %1 is damaged at offset %2.</source>
        <translation>ブック内の%1が、オフセット%2で壊れています。</translation>
    </message>
    <message>
        <source>A workbook has at most %1 parts.</source>
        <translation>ブックの構成ファイルは%1個までです。</translation>
    </message>
</context>
<context>
    <name>main</name>
    <message>
        <source>--join goes with --table, and takes a table’s whole link.</source>
        <translation>--join は --table と一緒に使い、卓のリンク全体を指定します。</translation>
    </message>
    <message>
        <source>Tournament manager and game clock for Othello.</source>
        <translation>オセロの大会運営と対局時計。</translation>
    </message>
    <message>
        <source>Open a practice event in mid-play.</source>
        <translation>進行中の練習大会を開きます。</translation>
    </message>
    <message>
        <source>Open a clock on its own.</source>
        <translation>時計を単独で開きます。</translation>
    </message>
    <message>
        <source>With --table: link the clock to a desk.</source>
        <translation>--table と併用し、時計を本部に接続します。</translation>
    </message>
    <message>
        <source>An event, a rating file or a PAPP workfile.</source>
        <translation>大会、レートファイル、またはPAPPの作業ファイル。</translation>
    </message>
    <message>
        <source>Give one of EVENT, --demo and --table.</source>
        <translation>EVENT、--demo、--table のうち、どれか1つを指定してください。</translation>
    </message>
</context>
<context>
    <name>outflank::BackupPage</name>
    <message>
        <source>d MMM yyyy, HH:mm</source>
        <translation>yyyy年M月d日 HH:mm</translation>
    </message>
    <message>
        <source>Before round 1. Players: %1</source>
        <translation>1回戦の前。選手：%1名</translation>
    </message>
    <message>
        <source>Round %1</source>
        <translation>%1回戦</translation>
    </message>
    <message>
        <source>Finals</source>
        <translation>決勝トーナメント</translation>
    </message>
    <message>
        <source>%1. Results: %2 of %3</source>
        <translation>%1。結果：%3局中%2局</translation>
    </message>
    <message>
        <source>Nothing can be written in %1: it is full or read-only.</source>
        <translation>%1に書き込めません。空きがないか、読み取り専用です。</translation>
    </message>
    <message>
        <source>this computer</source>
        <translation>このパソコン</translation>
    </message>
    <message>
        <source>There is no backup in %1.</source>
        <translation>%1にバックアップはありません。</translation>
    </message>
    <message>
        <source>%1 It is left as it is. Its newest sound backup is marked below.</source>
        <translation>%1 ファイルはそのままにしてあります。正常な最新のバックアップに、下で印を付けています。</translation>
    </message>
    <message>
        <source>That backup has given way to a newer one. Choose again.</source>
        <translation>そのバックアップは新しいものに置き換わりました。選び直してください。</translation>
    </message>
    <message>
        <source>Recent</source>
        <translation>最近</translation>
    </message>
    <message>
        <source>Start of a round</source>
        <translation>回戦の開始時</translation>
    </message>
    <message>
        <source>Before a correction or removal</source>
        <translation>訂正・削除の前</translation>
    </message>
    <message>
        <source>Cannot be used</source>
        <translation>使用不可</translation>
    </message>
</context>
<context>
    <name>outflank::BackupWriter</name>
    <message>
        <source>The disk does not answer.</source>
        <translation>ディスクが応答しません。</translation>
    </message>
</context>
<context>
    <name>outflank::Backups</name>
    <message>
        <source>The backup has failed. %1</source>
        <translation>バックアップに失敗しました。%1</translation>
    </message>
</context>
<context>
    <name>outflank::Channel</name>
    <message>
        <source>Messages must be text.</source>
        <translation>メッセージはテキストにしてください。</translation>
    </message>
    <message>
        <source>Too many messages.</source>
        <translation>メッセージが多すぎます。</translation>
    </message>
</context>
<context>
    <name>outflank::Correction</name>
    <message>
        <source>Preview</source>
        <translation>プレビュー</translation>
    </message>
    <message>
        <source>%1 had Black. %2.</source>
        <translation>黒は%1。%2。</translation>
    </message>
    <message>
        <source>No result yet</source>
        <translation>結果はまだありません</translation>
    </message>
    <message>
        <source>Corrected at the desk</source>
        <translation>本部で訂正</translation>
    </message>
    <message>
        <source>%1.</source>
        <translation>%1。</translation>
    </message>
</context>
<context>
    <name>outflank::Desk</name>
    <message>
        <source>Round %1 of %2</source>
        <translation>%1回戦／全%2回戦</translation>
    </message>
    <message>
        <source>Rounds: %1</source>
        <translation>全%1回戦</translation>
    </message>
    <message>
        <source>Rounds suggested for this field: %1</source>
        <translation>この人数での推奨：%1回戦</translation>
    </message>
    <message>
        <source>%1 rules, %2</source>
        <translation>%1ルール、%2</translation>
    </message>
    <message>
        <source>Invented players; gone when you close it</source>
        <translation>架空の選手です。閉じると消えます</translation>
    </message>
    <message>
        <source>Finish the event</source>
        <translation>大会を終了</translation>
    </message>
    <message>
        <source>Go to the finals</source>
        <translation>決勝Tへ進む</translation>
    </message>
    <message>
        <source>Publish round %1</source>
        <translation>%1回戦を確定</translation>
    </message>
    <message>
        <source>Pair round %1</source>
        <translation>%1回戦を組む</translation>
    </message>
    <message>
        <source>This file may lack results: the event has carried on in %1.</source>
        <translation>このファイルには一部の結果がない可能性があります。大会の続きは%1に保存されています。</translation>
    </message>
    <message>
        <source>The event is now saved in %1. Repeat any step that was refused.</source>
        <translation>大会の保存先は%1になりました。保存できなかった操作はやり直してください。</translation>
    </message>
    <message>
        <source>Drop one file at a time. Names for PAPP or WTHOR are found beside it.</source>
        <translation>ファイルは1つずつドロップしてください。PAPPやWTHORの名前は、同じフォルダーから探します。</translation>
    </message>
    <message>
        <source>dropped cells</source>
        <translation>ドロップしたセル</translation>
    </message>
    <message>
        <source>Save the file on this computer first, then drop it here.</source>
        <translation>ファイルをいったんこのパソコンに保存してから、ここにドロップしてください。</translation>
    </message>
    <message>
        <source>Imported as %1</source>
        <translation>%1として取り込みました</translation>
    </message>
    <message>
        <source>%1 is no event. If it lists players, create or open their event first.</source>
        <translation>%1は大会ではありません。選手リストであれば、先に大会を作成するか開いてください。</translation>
    </message>
    <message>
        <source>%1 holds game records. Open their event first.</source>
        <translation>%1は棋譜のファイルです。先にその大会を開いてください。</translation>
    </message>
    <message>
        <source>Restored as %1. Check the latest results against the slips. Sharing and copies to a stick are set on each computer.</source>
        <translation>%1として復元しました。直近の結果を結果票と照合してください。会場での共有とUSBへのコピーはパソコンごとに設定します。</translation>
    </message>
    <message>
        <source>Finish the division</source>
        <translation>この部門を終了</translation>
    </message>
    <message>
        <source>Wrote %1. It holds no names and no keys.</source>
        <translation>%1を保存しました。名前やキーは含まれていません。</translation>
    </message>
</context>
<context>
    <name>outflank::Destination</name>
    <message>
        <source>Give the file a name.</source>
        <translation>ファイル名を入力してください。</translation>
    </message>
    <message>
        <source>Wrote %1</source>
        <translation>%1を書き出しました</translation>
    </message>
    <message>
        <source>This computer has no program to open %1.</source>
        <translation>このパソコンには、%1を開けるプログラムがありません。</translation>
    </message>
</context>
<context>
    <name>outflank::DraftEditor</name>
    <message>
        <source>Your changes cost nothing. They are marked for all to see.</source>
        <translation>手動変更でペナルティは増えません。変更した対局には、全員に見える印が付きます。</translation>
    </message>
    <message>
        <source>Your changes add %1 to the least penalty of %2. They are marked for all to see.</source>
        <translation>手動変更により、ペナルティが最小の%2から%1増えます。変更した対局には、全員に見える印が付きます。</translation>
    </message>
    <message>
        <source>Your changes are marked for all to see.</source>
        <translation>変更した対局には、全員に見える印が付きます。</translation>
    </message>
</context>
<context>
    <name>outflank::EntryPreview</name>
    <message>
        <source>There is nothing to paste. Copy the cells or the names first.</source>
        <translation>貼り付けるものがありません。先にセルや名前をコピーしてください。</translation>
    </message>
    <message>
        <source>pasted cells</source>
        <translation>貼り付けたセル</translation>
    </message>
    <message>
        <source>Leave out</source>
        <translation>除外</translation>
    </message>
    <message>
        <source>%1 · %2</source>
        <translation>%1 · %2</translation>
    </message>
    <message>
        <source>Not on the list</source>
        <translation>リストになし</translation>
    </message>
    <message>
        <source>Someone else</source>
        <translation>別人</translation>
    </message>
    <message>
        <source>Players: %1</source>
        <translation>選手：%1名</translation>
    </message>
    <message>
        <source>already registered: %1</source>
        <translation>登録済み：%1名</translation>
    </message>
    <message>
        <source>on the federation’s list: %1</source>
        <translation>連盟リストに該当：%1名</translation>
    </message>
    <message>
        <source>no federation’s list is loaded to match them to</source>
        <translation>照合する連盟リストが読み込まれていません</translation>
    </message>
    <message>
        <source>to look at: %1</source>
        <translation>要確認：%1名</translation>
    </message>
    <message>
        <source>Korean</source>
        <translation>韓国語</translation>
    </message>
    <message>
        <source>Japanese</source>
        <translation>日本語</translation>
    </message>
    <message>
        <source>Western European</source>
        <translation>西ヨーロッパ</translation>
    </message>
    <message>
        <source>Central European</source>
        <translation>中央ヨーロッパ</translation>
    </message>
    <message>
        <source>Cyrillic</source>
        <translation>キリル文字</translation>
    </message>
    <message>
        <source>Greek</source>
        <translation>ギリシャ語</translation>
    </message>
    <message>
        <source>Turkish</source>
        <translation>トルコ語</translation>
    </message>
    <message>
        <source>Hebrew</source>
        <translation>ヘブライ語</translation>
    </message>
    <message>
        <source>Arabic</source>
        <translation>アラビア語</translation>
    </message>
    <message>
        <source>Baltic</source>
        <translation>バルト諸語</translation>
    </message>
    <message>
        <source>Thai</source>
        <translation>タイ語</translation>
    </message>
    <message>
        <source>Simplified Chinese</source>
        <translation>簡体字中国語</translation>
    </message>
    <message>
        <source>Traditional Chinese</source>
        <translation>繁体字中国語</translation>
    </message>
    <message>
        <source>rows left out: %1</source>
        <translation>除外：%1行</translation>
    </message>
    <message>
        <source>%1 to %2</source>
        <translation>%2に%1人</translation>
    </message>
    <message>
        <source>%1 to %2 (new)</source>
        <translation>%2（新規）に%1人</translation>
    </message>
    <message>
        <source>New in %1, by grade</source>
        <translation>新規：%1（段級位による）</translation>
    </message>
    <message>
        <source>New in %1</source>
        <translation>新規：%1</translation>
    </message>
    <message>
        <source>, </source>
        <translation>、</translation>
    </message>
    <message>
        <source>Not yet registered</source>
        <translation>新規</translation>
    </message>
    <message>
        <source>placed by grade: %1</source>
        <translation>段級位で振り分け：%1名</translation>
    </message>
    <message>
        <source>new: %1</source>
        <translation>新規：%1名</translation>
    </message>
</context>
<context>
    <name>outflank::EventFile</name>
    <message>
        <source>%1 was replaced by another file while it was open.</source>
        <translation>%1は、開いている間に別のファイルに置き換えられました。</translation>
    </message>
    <message>
        <source>%1 is gone: it was moved or deleted, or its stick was pulled.</source>
        <translation>%1が見つかりません。移動または削除されたか、USBメモリが抜かれました。</translation>
    </message>
    <message>
        <source>%1 is read-only, or its folder is.</source>
        <translation>%1またはそのフォルダーが読み取り専用です。</translation>
    </message>
    <message>
        <source>Carried on in %1</source>
        <translation>%1で続行しました</translation>
    </message>
    <message>
        <source>Saved from memory</source>
        <translation>メモリ上のデータから保存しました</translation>
    </message>
    <message>
        <source>The disk that holds %1 is full.</source>
        <translation>%1のあるディスクに空きがありません。</translation>
    </message>
</context>
<context>
    <name>outflank::EventFiles</name>
    <message>
        <source>d MMM yyyy</source>
        <translation>yyyy年M月d日</translation>
    </message>
    <message>
        <source>%1 (restored)</source>
        <translation>%1（復元）</translation>
    </message>
</context>
<context>
    <name>outflank::ExportPage</name>
    <message>
        <source>Rating file (.ELO)</source>
        <translation>レートファイル (.ELO)</translation>
    </message>
    <message>
        <source>What you send to the federation, in PAPP’s layout.</source>
        <translation>連盟に提出するファイルです。PAPPの形式で書き出します。</translation>
    </message>
    <message>
        <source>Web page</source>
        <translation>Webページ</translation>
    </message>
    <message>
        <source>One HTML file with standings, crosstable, rounds and games. It needs nothing else, so it can be mailed or put on any site.</source>
        <translation>順位、星取表、対戦、棋譜を1つのHTMLファイルにまとめます。単体で開けるので、メールで送ることも、サイトに載せることもできます。</translation>
    </message>
    <message>
        <source>Excel workbook</source>
        <translation>Excelブック</translation>
    </message>
    <message>
        <source>Standings as CSV</source>
        <translation>順位（CSV）</translation>
    </message>
    <message>
        <source>A row for each player.</source>
        <translation>選手ごとに1行です。</translation>
    </message>
    <message>
        <source>Results as CSV</source>
        <translation>結果（CSV）</translation>
    </message>
    <message>
        <source>A row for each game and each bye.</source>
        <translation>対局と不戦勝ごとに1行です。</translation>
    </message>
    <message>
        <source>PAPP</source>
        <translation>PAPP</translation>
    </message>
    <message>
        <source>A folder with the workfile and the names, to go on in PAPP from here, even in the middle of a round.</source>
        <translation>作業ファイルと名前の一覧を入れたフォルダーです。回戦の途中からでも、PAPPで続きを運営できます。</translation>
    </message>
    <message>
        <source>Games as PGN</source>
        <translation>棋譜（PGN）</translation>
    </message>
    <message>
        <source>Each game that has a transcript, with its players and result.</source>
        <translation>棋譜のある対局を、選手名と結果とともに書き出します。</translation>
    </message>
    <message>
        <source>Games as GGF</source>
        <translation>棋譜（GGF）</translation>
    </message>
    <message>
        <source>Each game that has a transcript, for analysis programs such as NBoard.</source>
        <translation>棋譜のある対局を、NBoardなどの解析ソフト向けに書き出します。</translation>
    </message>
    <message>
        <source>Games for WTHOR</source>
        <translation>棋譜（WTHOR）</translation>
    </message>
    <message>
        <source>A folder for the French federation’s game base. Each game is searched for its score under perfect play.</source>
        <translation>フランス連盟の棋譜データベース用のフォルダーです。各対局の最善進行でのスコアを探索します。</translation>
    </message>
    <message>
        <source>Plain transcripts</source>
        <translation>棋譜テキスト</translation>
    </message>
    <message>
        <source>The moves of one game on each line.</source>
        <translation>1行に1局の手順を書き出します。</translation>
    </message>
    <message>
        <source>%1 empty squares</source>
        <translation>空きマス%1個</translation>
    </message>
    <message>
        <source>Writing…</source>
        <translation>書き出し中…</translation>
    </message>
    <message>
        <source>Searching game %1 of %2…</source>
        <translation>%2局中%1局目を探索中…</translation>
    </message>
    <message>
        <source>Cancelled. Nothing was written.</source>
        <translation>中止しました。何も書き出していません。</translation>
    </message>
    <message>
        <source>A sheet each for the standings, the results and the players.</source>
        <translation>順位表、結果、選手一覧をそれぞれのシートに書き出します。</translation>
    </message>
    <message>
        <source>Players as CSV</source>
        <translation>選手一覧（CSV）</translation>
    </message>
    <message>
        <source>Japanese results text</source>
        <translation>結果テキスト（○×）</translation>
    </message>
    <message>
        <source>Two lines for each player, with ○ and × and the margins, as clubs in Japan publish results.</source>
        <translation>選手ごとに2行で、○×と石差を並べます。大会結果の掲載にそのまま使えます。</translation>
    </message>
    <message>
        <source>The results are copied. Paste them into a mail or a web page.</source>
        <translation>結果をコピーしました。メールやウェブページに貼り付けてください。</translation>
    </message>
</context>
<context>
    <name>outflank::FeaturedBoard</name>
    <message>
        <source>Champion: %1</source>
        <translation>優勝：%1</translation>
    </message>
    <message>
        <source>Move %1 · %2</source>
        <translation>%1手目 · %2</translation>
    </message>
    <message>
        <source>%1 (on discs, %2)</source>
        <translation>%1（石数 %2）</translation>
    </message>
</context>
<context>
    <name>outflank::FeeForm</name>
    <message>
        <source>Taken today</source>
        <translation>本日の受取額</translation>
    </message>
    <message>
        <source>Owed by those here</source>
        <translation>受付済の選手の未納</translation>
    </message>
    <message>
        <source>From those not here yet</source>
        <translation>未受付の選手の分</translation>
    </message>
    <message>
        <source>To give back</source>
        <translation>要返金</translation>
    </message>
    <message>
        <source>Players: %1</source>
        <translation>選手：%1名</translation>
    </message>
</context>
<context>
    <name>outflank::FinalsPage</name>
    <message>
        <source>%1 waits for a choice</source>
        <translation>%1は選択待ちです</translation>
    </message>
    <message>
        <source>%1 has no result</source>
        <translation>%1の結果が未入力です</translation>
    </message>
    <message>
        <source>Champion: %1</source>
        <translation>優勝：%1</translation>
    </message>
    <message>
        <source>Women: %1</source>
        <translation>女子：%1</translation>
    </message>
    <message>
        <source>Youth: %1</source>
        <translation>ユース：%1</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1：%2</translation>
    </message>
    <message>
        <source>%1 wins a draw, so %2 picks the colour.</source>
        <translation>%1が引き分け勝ちの権利を持つので、%2が黒白を選びます。</translation>
    </message>
    <message>
        <source>%1 waits for a table</source>
        <translation>%1は卓の割り当て待ちです</translation>
    </message>
    <message>
        <source>%1, %2</source>
        <translation>%1、%2</translation>
    </message>
    <message>
        <source>The players will choose the colours at the table.</source>
        <translation>手番は伏せ石で決めます。</translation>
    </message>
    <message>
        <source>Rank</source>
        <translation>順位</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>名前</translation>
    </message>
</context>
<context>
    <name>outflank::GameAnalysis</name>
    <message>
        <source>Reviewing the game: %1%</source>
        <translation>解析中：%1%</translation>
    </message>
    <message>
        <source>Searching…</source>
        <translation>探索中…</translation>
    </message>
</context>
<context>
    <name>outflank::GameArchive</name>
    <message>
        <source>The game’s log is not saved: %1</source>
        <translation>対局のログを保存できていません：%1</translation>
    </message>
</context>
<context>
    <name>outflank::GameList</name>
    <message>
        <source>Overrules the clock’s %1</source>
        <translation>時計の%1より優先</translation>
    </message>
    <message>
        <source>The clock has %1</source>
        <translation>時計では%1</translation>
    </message>
    <message>
        <source>Unconfirmed on the clock: %1</source>
        <translation>時計で未確認：%1</translation>
    </message>
    <message>
        <source>Clock running</source>
        <translation>時計作動中</translation>
    </message>
    <message>
        <source>Clock paused</source>
        <translation>時計停止中</translation>
    </message>
    <message>
        <source>The transcript gives another score</source>
        <translation>棋譜とスコアが不一致</translation>
    </message>
    <message>
        <source>At table %1</source>
        <translation>%1番卓</translation>
    </message>
    <message>
        <source>Rematch</source>
        <translation>再戦</translation>
    </message>
    <message>
        <source>Set by the director</source>
        <translation>運営が指定</translation>
    </message>
    <message>
        <source>%1 wins a draw</source>
        <translation>引き分けは%1の勝ち</translation>
    </message>
    <message>
        <source>Colours unknown</source>
        <translation>黒白不明</translation>
    </message>
    <message>
        <source>Corrected at the desk</source>
        <translation>本部で訂正</translation>
    </message>
    <message>
        <source>%1 Press Enter to record that.</source>
        <translation>%1 Enterを押すと、この内容で記録します。</translation>
    </message>
    <message>
        <source>Cleared at the desk</source>
        <translation>本部で消去</translation>
    </message>
    <message>
        <source>Later games rest on this result. To change it, type the new score.</source>
        <translation>この結果をもとに後の対局が組まれています。変更するには新しいスコアを入力してください。</translation>
    </message>
    <message>
        <source>Turned down · %1</source>
        <translation>却下済み · %1</translation>
    </message>
</context>
<context>
    <name>outflank::GameRecord</name>
    <message>
        <source>Table %1: %2 – %3</source>
        <translation>%1番卓：%2 – %3</translation>
    </message>
    <message>
        <source>Recorded: %1</source>
        <translation>記録：%1</translation>
    </message>
    <message>
        <source>The moves give %1, as recorded.</source>
        <translation>棋譜では%1になり、記録と一致します。</translation>
    </message>
    <message>
        <source>The moves give %1, but the result is %2.</source>
        <translation>棋譜では%1になりますが、結果は%2です。</translation>
    </message>
    <message>
        <source>The moves are legal, but stop before the end of the game.</source>
        <translation>手順に誤りはありませんが、終局前で止まっています。</translation>
    </message>
    <message>
        <source>Paste the moves, or click them in on the board.</source>
        <translation>棋譜を貼り付けるか、盤をクリックして入力してください。</translation>
    </message>
    <message>
        <source>The moves give %1.</source>
        <translation>棋譜では%1になります。</translation>
    </message>
    <message>
        <source>The moves are legal.</source>
        <translation>手順に誤りはありません。</translation>
    </message>
</context>
<context>
    <name>outflank::Hall</name>
    <message>
        <source>The first message must be a hello.</source>
        <translation>最初のメッセージは hello にしてください。</translation>
    </message>
    <message>
        <source>A device’s id has 1 to 64 bytes.</source>
        <translation>端末のIDは1〜64バイトです。</translation>
    </message>
    <message>
        <source>This desk has no window in which to approve a code. Use the table’s link.</source>
        <translation>この本部には、コードを許可するための画面がありません。卓のリンクを使ってください。</translation>
    </message>
    <message>
        <source>A log from device %1 was refused. %2</source>
        <translation>端末%1からのログを拒否しました。%2</translation>
    </message>
    <message>
        <source>The director did not let this device in.</source>
        <translation>運営はこの端末を許可しませんでした。</translation>
    </message>
</context>
<context>
    <name>outflank::HallLogs</name>
    <message>
        <source>The log is illegal at event %1: %2.</source>
        <translation>ログのイベント%1が不正です：%2。</translation>
    </message>
    <message>
        <source>It was played with other rules or times than the event’s.</source>
        <translation>大会とは異なるルールか持ち時間で対局しています。</translation>
    </message>
    <message>
        <source>The score was set at the table, as an arbiter’s ruling.</source>
        <translation>卓で、審判の裁定としてスコアが入力されました。</translation>
    </message>
    <message>
        <source>The count is not what the moves give.</source>
        <translation>石数が棋譜と一致しません。</translation>
    </message>
    <message>
        <source>%1 was not recorded: %2</source>
        <translation>%1は記録されませんでした：%2</translation>
    </message>
    <message>
        <source>Only the winner has confirmed it.</source>
        <translation>確認したのは勝者だけです。</translation>
    </message>
    <message>
        <source>The clock did not give out the colours as the event does. Check who won.</source>
        <translation>大会とは異なる方法で黒白を決めています。どちらが勝ったか確認してください。</translation>
    </message>
</context>
<context>
    <name>outflank::HallPage</name>
    <message>
        <source>This computer only</source>
        <translation>このパソコンのみ</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1（%2）</translation>
    </message>
    <message>
        <source>No longer shared. Linked clocks run on, and send their games when you share again.</source>
        <translation>共有を止めました。接続していた時計は動き続け、共有を再開すると対局を送信します。</translation>
    </message>
    <message>
        <source>“%1” is not a port. The usual one is %2.</source>
        <translation>「%1」はポート番号として読めません。通常は%2です。</translation>
    </message>
    <message>
        <source>This computer is on no network.</source>
        <translation>このパソコンはネットワークに接続されていません。</translation>
    </message>
    <message>
        <source>Shared on this computer only: no phone can reach it.</source>
        <translation>このパソコン内だけで共有しています。スマートフォンからは接続できません。</translation>
    </message>
    <message>
        <source>Shared in the hall. Print the table cards next.</source>
        <translation>会場で共有しました。次に卓カードを印刷してください。</translation>
    </message>
    <message>
        <source>Every table has confirmed the pause.</source>
        <translation>すべての卓で停止を確認しました。</translation>
    </message>
    <message>
        <source>Tables that did not start: %1.</source>
        <translation>%1番卓は開始しませんでした。</translation>
    </message>
    <message>
        <source>Tables that have not confirmed the pause: %1.</source>
        <translation>%1番卓の停止を確認できていません。</translation>
    </message>
    <message>
        <source>Tables that did not resume: %1.</source>
        <translation>%1番卓は再開しませんでした。</translation>
    </message>
    <message>
        <source>, </source>
        <translation>、</translation>
    </message>
    <message>
        <source>Table %1: %2</source>
        <translation>%1番卓：%2</translation>
    </message>
    <message>
        <source>This event was shared. Share it again, so that its tables can send their results.</source>
        <translation>この大会は共有されていました。各卓が結果を送れるよう、もう一度共有してください。</translation>
    </message>
    <message>
        <source>%1 If another event is shared, choose another port.</source>
        <translation>%1 別の大会を共有中なら、別のポートを選んでください。</translation>
    </message>
    <message>
        <source>No clock is linked at: %1.</source>
        <translation>%1番卓には時計が接続されていません。</translation>
    </message>
    <message>
        <source>The colours are not yet chosen at: %1.</source>
        <translation>%1番卓はまだ黒白が決まっていません。</translation>
    </message>
    <message>
        <source>The firewall’s settings did not open. Look for “firewall” in the system’s settings.</source>
        <translation>ファイアウォールの設定を開けませんでした。システムの設定で「ファイアウォール」を検索してください。</translation>
    </message>
    <message>
        <source>Checked in from their own phones (%1): %2</source>
        <translation>自分のスマートフォンで受付（%1人）：%2</translation>
    </message>
</context>
<context>
    <name>outflank::HallServer</name>
    <message>
        <source>An event is being shared</source>
        <translation>大会を共有中</translation>
    </message>
</context>
<context>
    <name>outflank::HallTable</name>
    <message>
        <source>%1 – %2</source>
        <translation>%1 – %2</translation>
    </message>
    <message>
        <source>No game</source>
        <translation>対局なし</translation>
    </message>
    <message>
        <source>Use this device</source>
        <translation>この端末を使う</translation>
    </message>
    <message>
        <source>Go on there from the desk’s copy</source>
        <translation>本部の記録からその端末で続行</translation>
    </message>
    <message>
        <source>Device %1 has this table.</source>
        <translation>この卓は端末%1が使っています。</translation>
    </message>
    <message>
        <source>Device %1 has opened this table too.</source>
        <translation>端末%1もこの卓を開きました。</translation>
    </message>
    <message>
        <source>%1 Its own record: %2</source>
        <translation>%1 端末の記録：%2</translation>
    </message>
    <message>
        <source>Device %1 has typed this table’s code. Check that it shows these letters.</source>
        <translation>端末%1がこの卓のコードを入力しました。端末に同じ文字が表示されているか確認してください。</translation>
    </message>
    <message>
        <source>Let it in</source>
        <translation>許可する</translation>
    </message>
    <message>
        <source>Table %1 has a new link. Its old card no longer works.</source>
        <translation>%1番卓のリンクを新しくしました。古い卓カードはもう使えません。</translation>
    </message>
    <message>
        <source>The desk’s copy of the clock’s record: %1</source>
        <translation>本部にある時計の記録：%1</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1：%2</translation>
    </message>
</context>
<context>
    <name>outflank::Host</name>
    <message>
        <source>%1 is not a file.</source>
        <translation>%1はファイルではありません。</translation>
    </message>
    <message>
        <source>%1 does not exist.</source>
        <translation>%1がありません。</translation>
    </message>
    <message>
        <source>Created “%1”</source>
        <translation>「%1」を作成しました</translation>
    </message>
    <message>
        <source>Restored from a backup</source>
        <translation>バックアップから復元しました</translation>
    </message>
    <message>
        <source>From the phone of %1: %2</source>
        <translation>%1のスマートフォンから：%2</translation>
    </message>
</context>
<context>
    <name>outflank::HttpServer</name>
    <message>
        <source>Cannot share on %1, port %2: %3.</source>
        <translation>%1のポート%2で共有できません：%3。</translation>
    </message>
    <message>
        <source>There is no such page.</source>
        <translation>そのページはありません。</translation>
    </message>
</context>
<context>
    <name>outflank::JoinForm</name>
    <message>
        <source>Looking for the desk at %1…</source>
        <translation>%1の本部を探しています…</translation>
    </message>
    <message>
        <source>Ask the director to let device %1 in at table %2.</source>
        <translation>端末%1を%2番卓で使えるよう、運営に許可してもらってください。</translation>
    </message>
</context>
<context>
    <name>outflank::JournalPage</name>
    <message>
        <source>d MMM HH:mm:ss</source>
        <translation>M月d日 HH:mm:ss</translation>
    </message>
    <message>
        <source>Table %1</source>
        <translation>%1番卓</translation>
    </message>
    <message>
        <source>Director</source>
        <translation>運営</translation>
    </message>
    <message>
        <source>Assistant %1</source>
        <translation>スタッフ %1</translation>
    </message>
    <message>
        <source>Player %1</source>
        <translation>選手%1</translation>
    </message>
    <message>
        <source>When</source>
        <translation>日時</translation>
    </message>
    <message>
        <source>Who</source>
        <translation>操作者</translation>
    </message>
    <message>
        <source>What</source>
        <translation>内容</translation>
    </message>
    <message>
        <source>Old</source>
        <translation>旧</translation>
    </message>
    <message>
        <source>New</source>
        <translation>新</translation>
    </message>
    <message>
        <source>Why</source>
        <translation>理由</translation>
    </message>
</context>
<context>
    <name>outflank::LineUps</name>
    <message>
        <source>Withdrawn</source>
        <translation>棄権</translation>
    </message>
    <message>
        <source>Reserve</source>
        <translation>補欠</translation>
    </message>
    <message>
        <source>Board %1</source>
        <translation>第%1ボード</translation>
    </message>
    <message>
        <source>Sits out</source>
        <translation>休み</translation>
    </message>
</context>
<context>
    <name>outflank::LinkedDevices</name>
    <message>
        <source>That game belongs to another table.</source>
        <translation>その対局は別の卓のものです。</translation>
    </message>
    <message>
        <source>%1: device %2 has a record of its own, which ends %3.</source>
        <translation>%1：端末%2に別の記録があり、その結果は%3です。</translation>
    </message>
</context>
<context>
    <name>outflank::LinkedTable</name>
    <message>
        <source>Linked table</source>
        <translation>本部接続の卓</translation>
    </message>
    <message>
        <source>Linked as %1</source>
        <translation>端末%1で接続中</translation>
    </message>
    <message>
        <source>No link to the desk</source>
        <translation>本部と未接続</translation>
    </message>
    <message>
        <source>Table %1 · %2</source>
        <translation>%1番卓 · %2</translation>
    </message>
    <message>
        <source>Looking for the desk at %1…</source>
        <translation>%1の本部を探しています…</translation>
    </message>
    <message>
        <source>The desk does not have the result yet. Leave this clock open: it is sent by itself.</source>
        <translation>結果はまだ本部に届いていません。自動で送信されますので、この時計を開いたままにしてください。</translation>
    </message>
</context>
<context>
    <name>outflank::LiveBoards</name>
    <message>
        <source>Not yet confirmed: %1</source>
        <translation>未確認：%1</translation>
    </message>
    <message>
        <source>No signal</source>
        <translation>応答なし</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1：%2</translation>
    </message>
    <message>
        <source>The result waits for the director</source>
        <translation>結果は運営の承認待ちです</translation>
    </message>
</context>
<context>
    <name>outflank::LiveFeed</name>
    <message>
        <source>Spectators can change nothing.</source>
        <translation>観戦者は変更できません。</translation>
    </message>
</context>
<context>
    <name>outflank::OpenClocks</name>
    <message>
        <source>Publish the round before opening a clock.</source>
        <translation>時計を開く前に、この回戦を確定してください。</translation>
    </message>
    <message>
        <source>This game is on a linked table. Its details on the Hall page can move it here.</source>
        <translation>この対局は接続中の卓で行われています。「会場」の「詳細…」から、このパソコンに移せます。</translation>
    </message>
    <message>
        <source>This pairing was taken back or changed at the desk. Call the director.</source>
        <translation>この組み合わせは、本部で取り消されたか変更されました。運営を呼んでください。</translation>
    </message>
    <message>
        <source>The event has no result for this game.</source>
        <translation>大会には、この対局の結果がありません。</translation>
    </message>
    <message>
        <source>The event has another result for this game: %1.</source>
        <translation>大会には、この対局の別の結果が記録されています：%1。</translation>
    </message>
    <message>
        <source>%1: the clock is running. Pause it or let the game finish first.</source>
        <translation>%1：時計が動いています。先に停止するか、終局を待ってください。</translation>
    </message>
    <message>
        <source>Some of the clocks’ logs could not be stored. Closing again gives them up.</source>
        <translation>一部の時計のログを保存できませんでした。もう一度閉じると破棄されます。</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1：%2</translation>
    </message>
    <message>
        <source>The clock could not be opened. Start “Outflank Clock” from the computer’s menu.</source>
        <translation>時計を開けませんでした。パソコンのメニューから「Outflank 時計」を起動してください。</translation>
    </message>
</context>
<context>
    <name>outflank::PaperTranscript</name>
    <message>
        <source>The paper transcript is not saved: %1</source>
        <translation>入力した紙の棋譜を保存できません：%1</translation>
    </message>
    <message>
        <source>Choose one to see what differs.</source>
        <translation>候補を選ぶと、違うマスが表示されます。</translation>
    </message>
    <message>
        <source>Searching…</source>
        <translation>探索中…</translation>
    </message>
    <message>
        <source>%1 %2</source>
        <translation>%1%2</translation>
    </message>
</context>
<context>
    <name>outflank::PersonLinks</name>
    <message>
        <source>Too many devices have this link open.</source>
        <translation>このリンクを開いている端末が多すぎます。</translation>
    </message>
    <message>
        <source>The desk is full just now.</source>
        <translation>現在、本部への接続数が上限に達しています。</translation>
    </message>
    <message>
        <source>A device’s id has 1 to 64 bytes.</source>
        <translation>端末のIDは1〜64バイトです。</translation>
    </message>
    <message>
        <source>The first message must be a watch.</source>
        <translation>最初のメッセージはwatchでなければなりません。</translation>
    </message>
    <message>
        <source>Too much at once. Wait a moment, and try again.</source>
        <translation>送信が集中しています。少し待ってからやり直してください。</translation>
    </message>
</context>
<context>
    <name>outflank::PlayerCard</name>
    <message>
        <source>own points: the opponent withdrew</source>
        <translation>自分の勝ち点：相手が棄権</translation>
    </message>
    <message>
        <source>own points: no game</source>
        <translation>自分の勝ち点：対局なし</translation>
    </message>
    <message>
        <source>Rank %1 · Points %2 · Discs %3</source>
        <translation>%1位 · 勝ち点 %2 · 石数 %3</translation>
    </message>
    <message>
        <source>%1 · Withdrawn</source>
        <translation>%1 · 棄権</translation>
    </message>
    <message>
        <source>With a coefficient of 0, the quotient is the plain total of discs.</source>
        <translation>係数が0の場合、BQ値は石数の合計と同じです。</translation>
    </message>
    <message>
        <source>Each round adds own discs + C × the opponent’s points. A round with no game, or against someone who has withdrawn, adds 32 + C × own points.</source>
        <translation>回戦ごとに「自分の石数 + C × 相手の勝ち点」を加えます。対局がない回戦や、相手が棄権した場合は「32 + C × 自分の勝ち点」を加えます。</translation>
    </message>
    <message>
        <source>%1 C is 64/rounds, and the sum is rounded.</source>
        <translation>%1 Cは64÷回戦数で、合計は丸めます。</translation>
    </message>
    <message>
        <source>Bye</source>
        <translation>不戦勝</translation>
    </message>
    <message>
        <source>Absent</source>
        <translation>欠席</translation>
    </message>
    <message>
        <source>Won, %1 discs</source>
        <translation>勝ち、%1石</translation>
    </message>
    <message>
        <source>In play</source>
        <translation>対局中</translation>
    </message>
    <message>
        <source>%1 (by lot)</source>
        <translation>%1（抽選）</translation>
    </message>
    <message>
        <source>%1 discs</source>
        <translation>%1石</translation>
    </message>
    <message>
        <source>Round</source>
        <translation>回戦</translation>
    </message>
    <message>
        <source>Opponent</source>
        <translation>対戦相手</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>結果</translation>
    </message>
    <message>
        <source>Discs + C × points</source>
        <translation>石数 + C × 勝ち点</translation>
    </message>
    <message>
        <source>Adds</source>
        <translation>加算</translation>
    </message>
    <message>
        <source>Brightwell quotient</source>
        <translation>ブライトウェル(BQ)値</translation>
    </message>
</context>
<context>
    <name>outflank::PlayerForm</name>
    <message>
        <source>Name</source>
        <translation>名前</translation>
    </message>
    <message>
        <source>Number (provisional)</source>
        <translation>番号（仮）</translation>
    </message>
    <message>
        <source>Federation number</source>
        <translation>会員番号</translation>
    </message>
    <message>
        <source>Family name, Latin</source>
        <translation>姓（ローマ字）</translation>
    </message>
    <message>
        <source>Given name, Latin</source>
        <translation>名（ローマ字）</translation>
    </message>
    <message>
        <source>Country</source>
        <translation>国</translation>
    </message>
    <message>
        <source>Club</source>
        <translation>所属</translation>
    </message>
    <message>
        <source>Rating</source>
        <translation>レート</translation>
    </message>
    <message>
        <source>Year of birth</source>
        <translation>生年</translation>
    </message>
    <message>
        <source>Gender (F or M)</source>
        <translation>性別（F・M）</translation>
    </message>
    <message>
        <source>Team</source>
        <translation>チーム</translation>
    </message>
    <message>
        <source>Tags, for categories</source>
        <translation>タグ（表彰区分用）</translation>
    </message>
    <message>
        <source>Always at table</source>
        <translation>固定する卓</translation>
    </message>
    <message>
        <source>A player needs a name.</source>
        <translation>選手の名前を入力してください。</translation>
    </message>
    <message>
        <source>, </source>
        <translation>、</translation>
    </message>
    <message>
        <source>Town, for namesakes</source>
        <translation>地域（同姓同名の区別用）</translation>
    </message>
    <message>
        <source>Fee: %1. %2</source>
        <translation>参加費：%1&#x3000;%2</translation>
    </message>
    <message>
        <source>Has paid</source>
        <translation>支払額</translation>
    </message>
</context>
<context>
    <name>outflank::PlayerList</name>
    <message>
        <source>Withdrawn from round %1 on</source>
        <translation>%1回戦から棄権</translation>
    </message>
    <message>
        <source>Out of the finals</source>
        <translation>決勝Tを棄権</translation>
    </message>
    <message>
        <source>Withdrawn</source>
        <translation>棄権</translation>
    </message>
    <message>
        <source>Not checked in</source>
        <translation>未受付</translation>
    </message>
    <message>
        <source>Always at table %1</source>
        <translation>%1番卓に固定</translation>
    </message>
    <message>
        <source>Skips round %1</source>
        <translation>%1回戦を休む</translation>
    </message>
    <message>
        <source>Skips rounds %1</source>
        <translation>休む回戦：%1</translation>
    </message>
    <message>
        <source>Everyone</source>
        <translation>全員</translation>
    </message>
    <message>
        <source>Checked in</source>
        <translation>受付済み</translation>
    </message>
    <message>
        <source>Tag: %1</source>
        <translation>タグ：%1</translation>
    </message>
    <message>
        <source>%1 registered · %2 checked in</source>
        <translation>登録%1名 · 受付済み%2名</translation>
    </message>
    <message>
        <source>%1 · %2 expected in round %3</source>
        <translation>%1 · %3回戦の出場予定%2名</translation>
    </message>
    <message>
        <source>Fee not settled</source>
        <translation>参加費が未精算</translation>
    </message>
    <message>
        <source>Taken %1 · owed %2</source>
        <translation>受取 %1 · 未納 %2</translation>
    </message>
    <message>
        <source>In no team: choose Edit</source>
        <translation>チームなし：編集で入力</translation>
    </message>
</context>
<context>
    <name>outflank::PlayerSearch</name>
    <message>
        <source>%1 lists no players.</source>
        <translation>%1には選手が載っていません。</translation>
    </message>
    <message>
        <source>Loaded the federation’s list: %1 players</source>
        <translation>連盟リストを読み込みました：%1名</translation>
    </message>
    <message>
        <source>gets a provisional number</source>
        <translation>仮番号が付きます</translation>
    </message>
    <message>
        <source>Add as new</source>
        <translation>新規に追加</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>追加</translation>
    </message>
    <message>
        <source>Checked in</source>
        <translation>受付済み</translation>
    </message>
    <message>
        <source>Check in</source>
        <translation>受付</translation>
    </message>
    <message>
        <source>No player has the number %1.</source>
        <translation>番号%1の選手はいません。</translation>
    </message>
    <message>
        <source>Choose the player with ↓, then press Enter.</source>
        <translation>↓ で選手を選び、Enter を押してください。</translation>
    </message>
    <message>
        <source>Enter adds “%1” as a new player.</source>
        <translation>Enter で「%1」を新しい選手として追加します。</translation>
    </message>
    <message>
        <source>Enter adds %1.</source>
        <translation>Enter で %1 を追加します。</translation>
    </message>
    <message>
        <source>Enter opens the details of %1.</source>
        <translation>Enter で %1 の情報を開きます。</translation>
    </message>
    <message>
        <source>Enter checks in %1.</source>
        <translation>Enter で %1 を受付します。</translation>
    </message>
    <message>
        <source>↓ chooses someone else.</source>
        <translation>↓ でほかの人を選べます。</translation>
    </message>
    <message>
        <source>Several players are called %1. Choose one.</source>
        <translation>%1 という選手は複数います。1人を選んでください。</translation>
    </message>
    <message>
        <source>%1 owes %2.</source>
        <translation>%1の参加費は%2です（未納）。</translation>
    </message>
    <message>
        <source>%1 has paid %2 too much.</source>
        <translation>%1に%2の返金が必要です。</translation>
    </message>
</context>
<context>
    <name>outflank::PlayersPage</name>
    <message>
        <source>%1 holds an event or games, not a list of players. Use Open in the File menu.</source>
        <translation>%1は大会か棋譜のファイルで、選手リストではありません。「ファイル」メニューの「開く…」を使ってください。</translation>
    </message>
</context>
<context>
    <name>outflank::Preferences</name>
    <message>
        <source>Red</source>
        <translation>赤</translation>
    </message>
    <message>
        <source>Blue</source>
        <translation>青</translation>
    </message>
    <message>
        <source>The system’s language</source>
        <translation>システムの言語</translation>
    </message>
    <message>
        <source>%1 first, %2 second</source>
        <translation>先手%1、後手%2</translation>
    </message>
    <message>
        <source>Give the time a name.</source>
        <translation>持ち時間に名前を付けてください。</translation>
    </message>
</context>
<context>
    <name>outflank::PrintPage</name>
    <message>
        <source>Whoever scans a table’s card can enter its result. Keep the cards on their tables.</source>
        <translation>卓カードを読み取れば、誰でもその卓の結果を入力できます。カードは卓から持ち出さないでください。</translation>
    </message>
    <message>
        <source>Round %1 is still a draft. Publish it to print it.</source>
        <translation>%1回戦はまだ案です。印刷するには確定してください。</translation>
    </message>
    <message>
        <source>%1 table cards</source>
        <translation>%1 卓カード</translation>
    </message>
    <message>
        <source>The printer %1 did not take the pages. Save a PDF instead.</source>
        <translation>プリンタ%1で印刷できませんでした。代わりにPDFで保存してください。</translation>
    </message>
    <message>
        <source>Sent to %1: %2</source>
        <translation>%1に送信しました：%2</translation>
    </message>
    <message>
        <source>Table cards</source>
        <translation>卓カード</translation>
    </message>
    <message>
        <source>Laying out the pages…</source>
        <translation>ページを作成中…</translation>
    </message>
    <message>
        <source>Games that are not reviewed yet, and are left out: %1. On the Review page, tick “Review every finished game”.</source>
        <translation>未解析のため含まれない対局：%1局。「解析」ページで「終わった対局をすべて解析する」にチェックを入れてください。</translation>
    </message>
</context>
<context>
    <name>outflank::PrizesPage</name>
    <message>
        <source>%1 · players: %2 · prizes: %3</source>
        <translation>%1 · 対象%2名 · 入賞%3名</translation>
    </message>
    <message>
        <source>Another program has changed the categories. Look again, then repeat the step.</source>
        <translation>別のプログラムが表彰区分を変更しました。内容を確認して、もう一度操作してください。</translation>
    </message>
    <message>
        <source>Overall</source>
        <translation>総合</translation>
    </message>
    <message>
        <source>New category</source>
        <translation>新しい表彰区分</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>名前</translation>
    </message>
    <message>
        <source>Prizes</source>
        <translation>入賞数</translation>
    </message>
    <message>
        <source>Age from</source>
        <translation>年齢下限</translation>
    </message>
    <message>
        <source>Age up to</source>
        <translation>年齢上限</translation>
    </message>
    <message>
        <source>Rating from</source>
        <translation>レート下限</translation>
    </message>
    <message>
        <source>Rating up to</source>
        <translation>レート上限</translation>
    </message>
    <message>
        <source>Lowest grade</source>
        <translation>段級位の下限</translation>
    </message>
    <message>
        <source>Highest grade</source>
        <translation>段級位の上限</translation>
    </message>
    <message>
        <source>Gender (F or M)</source>
        <translation>性別（F・M）</translation>
    </message>
    <message>
        <source>Tag</source>
        <translation>タグ</translation>
    </message>
</context>
<context>
    <name>outflank::Projector</name>
    <message>
        <source>Top board</source>
        <translation>トップ卓</translation>
    </message>
    <message>
        <source>The projector is on</source>
        <translation>投影画面を表示中</translation>
    </message>
    <message>
        <source>All divisions</source>
        <translation>すべての部門</translation>
    </message>
    <message>
        <source>The pairings will appear here</source>
        <translation>ここに組み合わせが表示されます</translation>
    </message>
    <message>
        <source>The standings will appear here</source>
        <translation>ここに順位が表示されます</translation>
    </message>
    <message>
        <source>The bracket will appear here</source>
        <translation>ここにトーナメント表が表示されます</translation>
    </message>
    <message>
        <source>The next game will appear here</source>
        <translation>ここに次の対局が表示されます</translation>
    </message>
    <message>
        <source>The podium will appear here</source>
        <translation>ここに表彰台が表示されます</translation>
    </message>
    <message>
        <source>Shown %1 s late.</source>
        <translation>%1秒遅れで表示しています。</translation>
    </message>
    <message>
        <source>Everything in turn</source>
        <translation>すべてを順に表示</translation>
    </message>
    <message>
        <source>Pairings</source>
        <translation>組み合わせ</translation>
    </message>
    <message>
        <source>Standings</source>
        <translation>順位</translation>
    </message>
    <message>
        <source>Bracket</source>
        <translation>トーナメント表</translation>
    </message>
    <message>
        <source>Live board</source>
        <translation>ライブ盤面</translation>
    </message>
    <message>
        <source>Podium</source>
        <translation>表彰台</translation>
    </message>
</context>
<context>
    <name>outflank::PublishPage</name>
    <message>
        <source>Show everyone by initials</source>
        <translation>全員をイニシャルで表示</translation>
    </message>
    <message>
        <source>, </source>
        <translation>、</translation>
    </message>
    <message>
        <source>Players who are so marked: %1</source>
        <translation>イニシャル表示の選手：%1</translation>
    </message>
    <message>
        <source>Cannot write the preview in %1: %2.</source>
        <translation>%1 にプレビューを書き込めません：%2。</translation>
    </message>
    <message>
        <source>No browser opened. Open this file in one before you publish: %1</source>
        <translation>ブラウザーが開きませんでした。公開する前に、このファイルをブラウザーで開いてください：%1</translation>
    </message>
    <message>
        <source>Look at the preview first.</source>
        <translation>先にプレビューを確認してください。</translation>
    </message>
    <message>
        <source>This event is open at another desk. Publish it from there.</source>
        <translation>この大会は別の画面で開かれています。そちらから公開してください。</translation>
    </message>
    <message>
        <source>Begin the address with sftp://, ftps:// or, for WebDAV, https://. Your host says which it offers.</source>
        <translation>アドレスは sftp://、ftps://、WebDAV なら https:// で始めてください。どれが使えるかはサーバー会社の案内にあります。</translation>
    </message>
    <message>
        <source>Choose a folder, or type its whole path.</source>
        <translation>フォルダーを選ぶか、パス全体を入力してください。</translation>
    </message>
    <message>
        <source>There is no key file %1.</source>
        <translation>鍵ファイル %1 がありません。</translation>
    </message>
    <message>
        <source>Sending…</source>
        <translation>送信中…</translation>
    </message>
    <message>
        <source>✓ The site is up to date. Last sent at %1.</source>
        <translation>✓ サイトは最新です。最終送信：%1</translation>
    </message>
    <message>
        <source>The site stands as it was at %1. Outflank keeps trying, and catches up by itself.</source>
        <translation>サイトは %1 時点のままです。自動で再試行し、つながり次第更新します。</translation>
    </message>
    <message>
        <source>The site has not been sent yet. Outflank keeps trying.</source>
        <translation>サイトはまだ送信できていません。自動で再試行します。</translation>
    </message>
    <message>
        <source>Not publishing.</source>
        <translation>公開していません。</translation>
    </message>
    <message>
        <source>Nothing is published until you have seen the preview.</source>
        <translation>プレビューを確認するまで、何も公開されません。</translation>
    </message>
    <message>
        <source>sending</source>
        <translation>送信中</translation>
    </message>
    <message>
        <source>live</source>
        <translation>公開中</translation>
    </message>
    <message>
        <source>waiting</source>
        <translation>待機中</translation>
    </message>
    <message>
        <source>stopped</source>
        <translation>停止</translation>
    </message>
    <message>
        <source>This computer has no keychain that takes the password, so you will be asked for it next time.</source>
        <translation>このパソコンにはパスワードを安全に保存できないため、次回も入力が必要です。</translation>
    </message>
    <message>
        <source>This event was being published. Its site is not updated until you start that again.</source>
        <translation>この大会はネット公開中でした。もう一度開始するまで、サイトは更新されません。</translation>
    </message>
    <message>
        <source>The site cannot be updated just now. Carry on: it catches up by itself.</source>
        <translation>今はサイトを更新できません。そのまま進めてください。あとで自動的に更新されます。</translation>
    </message>
    <message>
        <source>Publishing has stopped, and needs you.</source>
        <translation>ネット公開が止まりました。確認してください。</translation>
    </message>
    <message>
        <source>That is the public half of the key. Choose the file of the same name without .pub.</source>
        <translation>それは公開鍵です。同じ名前で .pub の付かないファイル（秘密鍵）を選んでください。</translation>
    </message>
</context>
<context>
    <name>outflank::RatingForm</name>
    <message>
        <source>several on the list have this name</source>
        <translation>リストに同名の選手が複数います</translation>
    </message>
    <message>
        <source>this name is listed under %1</source>
        <translation>この名前は%1の選手として載っています</translation>
    </message>
    <message>
        <source>the number belongs to %1</source>
        <translation>この番号は%1のものです</translation>
    </message>
    <message>
        <source>, </source>
        <translation>、</translation>
    </message>
    <message>
        <source>Use listed %1</source>
        <translation>登録番号%1に</translation>
    </message>
    <message>
        <source>Use free %1</source>
        <translation>空き番号%1に</translation>
    </message>
    <message>
        <source>Every player has a number and a Latin spelling.</source>
        <translation>全員に番号とローマ字表記があります。</translation>
    </message>
    <message>
        <source>A player with a country is offered a free number.</source>
        <translation>国を入力した選手には、空き番号が提案されます。</translation>
    </message>
    <message>
        <source>Players whom the federation would reject: %1. %2</source>
        <translation>連盟に受理されない選手：%1名。%2</translation>
    </message>
    <message>
        <source>another player here has this name</source>
        <translation>この大会に同名の選手がいます</translation>
    </message>
    <message>
        <source>The federation’s list would offer their numbers.</source>
        <translation>連盟リストを読み込むと番号を提案します。</translation>
    </message>
    <message>
        <source>listed as %1</source>
        <translation>リストでは%1</translation>
    </message>
    <message>
        <source>number neither listed nor new</source>
        <translation>リストになく新規でもない番号</translation>
    </message>
    <message>
        <source>this name was given %1 before</source>
        <translation>同じ名前に %1 を発行済み</translation>
    </message>
    <message>
        <source>this country has no free number left</source>
        <translation>この国の空き番号がありません</translation>
    </message>
    <message>
        <source>marked new, but the list has this name</source>
        <translation>新規ですが、同じ名前がリストにあります</translation>
    </message>
    <message>
        <source>spell the name first: it may be on the list</source>
        <translation>先にローマ字を入力（登録済みかもしれません）</translation>
    </message>
</context>
<context>
    <name>outflank::Replay</name>
    <message>
        <source>%1’s flag falls</source>
        <translation>%1の時間切れ</translation>
    </message>
    <message>
        <source>Move %1 · %2 · %3</source>
        <translation>%1手目 · %2 · %3</translation>
    </message>
    <message>
        <source>game over</source>
        <translation>終局</translation>
    </message>
    <message>
        <source>%1 to move</source>
        <translation>%1の手番</translation>
    </message>
    <message>
        <source>Variation from move %1: %2. This is not the game that was played.</source>
        <translation>%1手目からの変化：%2。実戦の手順ではありません。</translation>
    </message>
    <message>
        <source>Stable discs: Black %1, White %2</source>
        <translation>確定石：黒%1・白%2</translation>
    </message>
    <message>
        <source>On the clock</source>
        <translation>時計の記録</translation>
    </message>
</context>
<context>
    <name>outflank::ReviewBacklog</name>
    <message>
        <source>The review is not saved: %1</source>
        <translation>解析を保存できません：%1</translation>
    </message>
    <message>
        <source>All are reviewed.</source>
        <translation>すべて解析済みです。</translation>
    </message>
    <message>
        <source>Not reviewed yet: %1</source>
        <translation>未解析：%1局</translation>
    </message>
</context>
<context>
    <name>outflank::ReviewPage</name>
    <message>
        <source>%1: %2</source>
        <translation>%1：%2</translation>
    </message>
    <message>
        <source>Discs lost: %1</source>
        <translation>石損の合計：%1</translation>
    </message>
    <message>
        <source>Who had Black? Until that is known, the game is in nobody’s report.</source>
        <translation>黒番はどちらでしたか。分かるまで、この対局はレポートに入りません。</translation>
    </message>
    <message>
        <source>These moves do not give the recorded result, so the game is in nobody’s report. Correct the moves or the result.</source>
        <translation>棋譜と記録された結果が合わないため、この対局はレポートに入りません。棋譜か結果を訂正してください。</translation>
    </message>
</context>
<context>
    <name>outflank::RoundsPage</name>
    <message>
        <source>Bye</source>
        <translation>不戦勝</translation>
    </message>
    <message>
        <source>%1 (set by the director)</source>
        <translation>%1（運営が指定）</translation>
    </message>
    <message>
        <source>%1 of %2 results in</source>
        <translation>%2局中%1局入力済み</translation>
    </message>
    <message>
        <source>Bye, set by the director: %1</source>
        <translation>不戦勝（運営が指定）：%1</translation>
    </message>
    <message>
        <source>Bye: %1</source>
        <translation>不戦勝：%1</translation>
    </message>
    <message>
        <source>, </source>
        <translation>、</translation>
    </message>
    <message>
        <source>Skipping: %1</source>
        <translation>休み：%1</translation>
    </message>
    <message>
        <source>%1 came late and %2 has the bye. They can still play round %3.</source>
        <translation>%1が遅れて到着し、%2は不戦勝になっています。この2人で%3回戦を対局できます。</translation>
    </message>
    <message>
        <source>%1 and %2 came late. They can still play round %3.</source>
        <translation>%1と%2が遅れて到着しました。この2人で%3回戦を対局できます。</translation>
    </message>
    <message>
        <source>That table is in %1. Enter goes there.</source>
        <translation>その卓は%1です。Enterで移動します。</translation>
    </message>
    <message>
        <source>Teams with no match: %1</source>
        <translation>対戦のないチーム：%1</translation>
    </message>
    <message>
        <source>Win a board with no opponent: %1</source>
        <translation>相手不在で不戦勝：%1</translation>
    </message>
    <message>
        <source>“%1” was not recorded. Press Esc, and type the table’s number first.</source>
        <translation>「%1」は記録されていません。Escを押して、先に卓番号を入力してください。</translation>
    </message>
    <message>
        <source>There is no game at table %1. Press Esc to start again.</source>
        <translation>%1番卓に対局はありません。Escを押して入力し直してください。</translation>
    </message>
    <message>
        <source>“%1” does not find one player’s game. Press Esc to start again.</source>
        <translation>「%1」では対局を1つに絞れません。Escを押して入力し直してください。</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>名前</translation>
    </message>
    <message>
        <source>Plays</source>
        <translation>黒白</translation>
    </message>
    <message>
        <source>Against</source>
        <translation>相手</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>結果</translation>
    </message>
</context>
<context>
    <name>outflank::RulesForm</name>
    <message>
        <source>“%1” is not a length of time. Write minutes and seconds, such as 2:00.</source>
        <translation>「%1」は時間として読めません。2:00 のように、分と秒で入力してください。</translation>
    </message>
    <message>
        <source>A win by forfeit scores 33 to 64 discs, not “%1”.</source>
        <translation>時間切れ・投了・反則での勝者の石数は33から64までです。「%1」にはできません。</translation>
    </message>
    <message>
        <source>A win by no-show scores 0 to 64 discs, not “%1”.</source>
        <translation>不戦敗のときの勝者の石数は0から64までです。「%1」にはできません。</translation>
    </message>
</context>
<context>
    <name>outflank::ScreenChoice</name>
    <message>
        <source>In a window</source>
        <translation>ウィンドウで表示</translation>
    </message>
    <message>
        <source>Fill the main screen</source>
        <translation>メイン画面に全画面表示</translation>
    </message>
    <message>
        <source>Fill screen %1 (%2×%3)</source>
        <translation>画面%1に全画面表示（%2×%3）</translation>
    </message>
</context>
<context>
    <name>outflank::SeasonPage</name>
    <message>
        <source>An older copy of another event here</source>
        <translation>ここにある別の大会の古いコピー</translation>
    </message>
    <message>
        <source>%1 of %2 · %3</source>
        <translation>%2名中%1位 · %3</translation>
    </message>
    <message>
        <source>Season table</source>
        <translation>シーズン順位</translation>
    </message>
    <message>
        <source>Events</source>
        <translation>大会数</translation>
    </message>
    <message>
        <source>Points</source>
        <translation>勝ち点</translation>
    </message>
    <message>
        <source>Discs</source>
        <translation>石数</translation>
    </message>
    <message>
        <source>All events</source>
        <translation>全大会</translation>
    </message>
    <message>
        <source>Rank, points</source>
        <translation>順位・勝ち点</translation>
    </message>
    <message>
        <source>Against</source>
        <translation>相手</translation>
    </message>
    <message>
        <source>Won – drawn – lost</source>
        <translation>勝 – 分 – 敗</translation>
    </message>
</context>
<context>
    <name>outflank::Seat</name>
    <message>
        <source>Press here, or your Shift key, to start</source>
        <translation>ここか自分側のShiftキーを押して開始</translation>
    </message>
</context>
<context>
    <name>outflank::ServerThread</name>
    <message>
        <source>Too many devices have this table open.</source>
        <translation>この卓を開いている端末が多すぎます。</translation>
    </message>
    <message>
        <source>The desk is full just now.</source>
        <translation>現在、本部への接続数が上限に達しています。</translation>
    </message>
    <message>
        <source>Too many wrong codes. Wait a little, or scan the card.</source>
        <translation>コードの間違いが多すぎます。少し待つか、卓カードを読み取ってください。</translation>
    </message>
    <message>
        <source>No table has that code.</source>
        <translation>そのコードの卓はありません。</translation>
    </message>
</context>
<context>
    <name>outflank::SetupForm</name>
    <message>
        <source>The game has begun.</source>
        <translation>対局はすでに始まっています。</translation>
    </message>
</context>
<context>
    <name>outflank::StandAloneTable</name>
    <message>
        <source>Give the code on the table’s card as well, or the table’s whole link.</source>
        <translation>卓カードのコードも入力するか、卓のリンク全体を入力してください。</translation>
    </message>
    <message>
        <source>Unreadable game</source>
        <translation>読み込めない対局</translation>
    </message>
    <message>
        <source>%1 – %2</source>
        <translation>%1 – %2</translation>
    </message>
    <message>
        <source>d MMM yyyy, HH:mm</source>
        <translation>yyyy年M月d日 HH:mm</translation>
    </message>
    <message>
        <source>Unfinished</source>
        <translation>未終局</translation>
    </message>
</context>
<context>
    <name>outflank::StandingsPage</name>
    <message>
        <source>, </source>
        <translation>、</translation>
    </message>
    <message>
        <source>Rank</source>
        <translation>順位</translation>
    </message>
    <message>
        <source>Team</source>
        <translation>チーム</translation>
    </message>
    <message>
        <source>Points of all players</source>
        <translation>全員の勝ち点</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>名前</translation>
    </message>
    <message>
        <source>Country, club</source>
        <translation>国・所属</translation>
    </message>
    <message>
        <source>Points</source>
        <translation>勝ち点</translation>
    </message>
</context>
<context>
    <name>outflank::Table</name>
    <message>
        <source>A game clock is open</source>
        <translation>対局時計を使用中</translation>
    </message>
</context>
<context>
    <name>outflank::Workspace</name>
    <message>
        <source>Pairing %1 players…</source>
        <translation>%1名の組み合わせを作成中…</translation>
    </message>
    <message>
        <source>Cancelled. Nothing has changed.</source>
        <translation>中止しました。何も変更されていません。</translation>
    </message>
    <message>
        <source>The other desk has closed this event. You can work on it here now.</source>
        <translation>別の本部がこの大会を閉じました。ここで操作できるようになりました。</translation>
    </message>
    <message>
        <source>No event is open.</source>
        <translation>大会が開かれていません。</translation>
    </message>
    <message>
        <source>Not possible here: this event is open at another desk.</source>
        <translation>この大会は別の本部で開かれているため、ここでは操作できません。</translation>
    </message>
    <message>
        <source>Changes can be saved again. Repeat any step that was refused.</source>
        <translation>再び保存できるようになりました。拒否された操作はやり直してください。</translation>
    </message>
    <message>
        <source>Opening %1…</source>
        <translation>%1を開いています…</translation>
    </message>
</context>
</TS>
