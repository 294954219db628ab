<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="ko" sourcelanguage="en">
<context>
    <name>AccessCommands</name>
    <message>
        <source>Forgot device %1, %2</source>
        <translation>%1 기기(%2)의 등록을 지웠습니다</translation>
    </message>
    <message>
        <source>Forgot the clock of table %1, whose link is revoked</source>
        <translation>링크 폐기에 따라 테이블 %1 시계의 등록을 지웠습니다</translation>
    </message>
    <message>
        <source>Made a link for the assistant %1</source>
        <translation>도우미 %1의 링크를 만들었습니다</translation>
    </message>
    <message>
        <source>Revoked the link of the assistant %1</source>
        <translation>도우미 %1의 링크를 폐기했습니다</translation>
    </message>
    <message>
        <source>Opened the players’ page</source>
        <translation>선수용 페이지를 열었습니다</translation>
    </message>
    <message>
        <source>Closed the players’ page</source>
        <translation>선수용 페이지를 닫았습니다</translation>
    </message>
    <message>
        <source>the clock of table %1</source>
        <translation>테이블 %1의 시계</translation>
    </message>
    <message>
        <source>the phone of %1</source>
        <translation>%1 선수의 휴대폰</translation>
    </message>
    <message>
        <source>Device %1 is %2</source>
        <translation>%1 기기는 %2입니다</translation>
    </message>
    <message>
        <source>Device %1 says it is %2</source>
        <translation>%1 기기는 %2입니다(본인 주장)</translation>
    </message>
</context>
<context>
    <name>Actions</name>
    <message>
        <source>Table</source>
        <translation>테이블</translation>
    </message>
    <message>
        <source>set by the director</source>
        <translation>진행자 지정</translation>
    </message>
    <message>
        <source>rematch</source>
        <translation>재대결</translation>
    </message>
    <message>
        <source>Bye</source>
        <translation>부전승</translation>
    </message>
    <message>
        <source>Round %1</source>
        <translation>%1라운드</translation>
    </message>
    <message>
        <source>Rank</source>
        <translation>순위</translation>
    </message>
    <message>
        <source>Id</source>
        <translation>번호</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>이름</translation>
    </message>
    <message>
        <source>Points</source>
        <translation>승점</translation>
    </message>
    <message>
        <source>Created %1. Players: %2. Rounds played: %3 of %4.</source>
        <translation>%1 파일을 만들었습니다. 선수: %2명. 진행한 라운드: %3/%4.</translation>
    </message>
    <message>
        <source>Their game at table %1 still needs a result.</source>
        <translation>이 선수의 %1번 테이블 대국에 아직 결과가 없습니다.</translation>
    </message>
    <message>
        <source>State</source>
        <translation>상태</translation>
    </message>
    <message>
        <source>Turn</source>
        <translation>차례</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>결과</translation>
    </message>
    <message>
        <source>Refused events</source>
        <translation>거부된 이벤트</translation>
    </message>
    <message>
        <source>none</source>
        <translation>없음</translation>
    </message>
    <message>
        <source>Final ranking</source>
        <translation>최종 순위</translation>
    </message>
    <message>
        <source>The file’s rounds were not paired by that system. Give --rounds-played 0 to keep only its players.</source>
        <translation>이 파일의 라운드는 그 방식으로 짠 것이 아닙니다. 선수만 쓰려면 --rounds-played 0 옵션을 주세요.</translation>
    </message>
    <message>
        <source>The finals have no match “%1”.</source>
        <translation>결선에 “%1” 경기가 없습니다.</translation>
    </message>
    <message>
        <source>The finals came from a rating file, which has no brackets. Import it with --rounds-played to play them anew.</source>
        <translation>이 결선은 대진표가 없는 레이팅 파일에서 가져왔습니다. 결선을 새로 치르려면 --rounds-played 옵션으로 가져오세요.</translation>
    </message>
    <message>
        <source>The main stage is not over.</source>
        <translation>예선이 끝나지 않았습니다.</translation>
    </message>
    <message>
        <source>The event has no finals. Set them with configure --finals.</source>
        <translation>결선이 없는 대회입니다. configure --finals로 설정하세요.</translation>
    </message>
    <message>
        <source>The players will choose the colours at the table.</source>
        <translation>흑백은 테이블에서 선수들이 정합니다.</translation>
    </message>
    <message>
        <source>%1 is not set up.</source>
        <translation>%1: 아직 대국이 준비되지 않았습니다.</translation>
    </message>
    <message>
        <source>The event has no teams. Set them with configure --teams.</source>
        <translation>팀이 없는 대회입니다. configure --teams로 설정하세요.</translation>
    </message>
    <message>
        <source>All players: %1</source>
        <translation>전원 합계: %1</translation>
    </message>
    <message>
        <source>Team</source>
        <translation>팀</translation>
    </message>
    <message>
        <source>%1 Give it with --encoding: %2.</source>
        <translation>%1 --encoding으로 지정하세요: %2.</translation>
    </message>
    <message>
        <source>%1 holds game records, which go into an existing event. %2 does not exist.</source>
        <translation>%1 파일은 기보이므로 기존 대회에 넣어야 합니다. %2 파일이 없습니다.</translation>
    </message>
    <message>
        <source>%1, line 1: This is neither a rating file nor a PAPP workfile. A list of players goes in with add-players.</source>
        <translation>%1, 1행: 레이팅 파일도 PAPP 작업 파일도 아닙니다. 선수 명단은 add-players로 넣으세요.</translation>
    </message>
    <message>
        <source>Wrote %1</source>
        <translation>저장했습니다: %1</translation>
    </message>
    <message>
        <source>Move</source>
        <translation>수</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>평가값</translation>
    </message>
    <message>
        <source>Discs lost</source>
        <translation>돌 손해</translation>
    </message>
    <message>
        <source>Best</source>
        <translation>최선</translation>
    </message>
    <message>
        <source>Game %1</source>
        <translation>대국 %1</translation>
    </message>
    <message>
        <source>Game %1: %2 – %3</source>
        <translation>대국 %1: %2 – %3</translation>
    </message>
    <message>
        <source>This is neither a file of games nor an event.</source>
        <translation>기보 파일도 대회 파일도 아닙니다.</translation>
    </message>
    <message>
        <source>%1, game %2: %3</source>
        <translation>%1, 대국 %2: %3</translation>
    </message>
    <message>
        <source>No finished game has its moves.</source>
        <translation>기보가 있는 끝난 대국이 없습니다.</translation>
    </message>
    <message>
        <source>Empty</source>
        <translation>빈칸</translation>
    </message>
    <message>
        <source>Side to move</source>
        <translation>둘 차례</translation>
    </message>
    <message>
        <source>Margin</source>
        <translation>돌 차</translation>
    </message>
    <message>
        <source>An event’s reviews are stored, so they are always exact from 24 empty squares. Leave out --empties.</source>
        <translation>대회의 분석은 저장되므로 항상 빈칸 24개부터 완전 탐색합니다. --empties를 빼 주세요.</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>The players’ page is open.</source>
        <translation>선수용 페이지가 열려 있습니다.</translation>
    </message>
    <message>
        <source>The players’ page is closed.</source>
        <translation>선수용 페이지가 닫혀 있습니다.</translation>
    </message>
    <message>
        <source>Assistant %1: %2</source>
        <translation>도우미 %1: %2</translation>
    </message>
    <message>
        <source>Table %1: %2</source>
        <translation>테이블 %1: %2</translation>
    </message>
    <message>
        <source>To accept it</source>
        <translation>승인하려면</translation>
    </message>
    <message>
        <source>If it is from %1</source>
        <translation>%1에서 온 것이라면</translation>
    </message>
    <message>
        <source>To turn it down</source>
        <translation>거절하려면</translation>
    </message>
    <message>
        <source>No result waits.</source>
        <translation>대기 중인 결과가 없습니다.</translation>
    </message>
    <message>
        <source>“%1” is not a number and a grade, such as 1=3d.</source>
        <translation>1=3d처럼 숫자와 단급을 적어야 합니다: “%1”.</translation>
    </message>
    <message>
        <source>No promotions are stated. Give them with --place or --wins.</source>
        <translation>승단·승급 기준이 없습니다. --place 또는 --wins로 지정하세요.</translation>
    </message>
    <message>
        <source>; </source>
        <translation>; </translation>
    </message>
    <message>
        <source>“%1” is not an IP address and a port, such as 192.168.1.20:8642.</source>
        <translation>“%1”은(는) IP 주소와 포트가 아닙니다. 예: 192.168.1.20:8642.</translation>
    </message>
    <message>
        <source>There is no file %1.</source>
        <translation>%1 파일이 없습니다.</translation>
    </message>
    <message>
        <source>Table %1 calls the arbiter.</source>
        <translation>%1번 테이블에서 심판을 부릅니다.</translation>
    </message>
    <message>
        <source>Without their links no table can join, so the event is not shared.</source>
        <translation>링크가 없으면 테이블이 접속할 수 없으므로 대회를 공유하지 않습니다.</translation>
    </message>
    <message>
        <source>Results that came last are only on their tables. %1</source>
        <translation>마지막에 들어온 결과는 해당 테이블에만 남아 있습니다. %1</translation>
    </message>
    <message>
        <source>Stopped</source>
        <translation>중지됨</translation>
    </message>
    <message>
        <source>Some of the tables’ logs could not be stored.</source>
        <translation>일부 테이블의 로그를 저장하지 못했습니다.</translation>
    </message>
    <message>
        <source>Another result of this table is to be answered first. See: outflank-cli inbox</source>
        <translation>이 테이블의 다른 결과에 먼저 답해야 합니다. 확인: outflank-cli inbox</translation>
    </message>
</context>
<context>
    <name>ArbiterPanel</name>
    <message>
        <source>Arbiter</source>
        <translation>심판</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>시간</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>무르기</translation>
    </message>
    <message>
        <source>Foul</source>
        <translation>반칙</translation>
    </message>
    <message>
        <source>No-show</source>
        <translation>불참</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>점수</translation>
    </message>
    <message>
        <source>Restart</source>
        <translation>재시작</translation>
    </message>
    <message>
        <source>Offender</source>
        <translation>반칙한 쪽</translation>
    </message>
    <message>
        <source>Absent</source>
        <translation>불참</translation>
    </message>
    <message>
        <source>Whose</source>
        <translation>대상</translation>
    </message>
    <message>
        <source>Kind</source>
        <translation>종류</translation>
    </message>
    <message>
        <source>Kind of foul</source>
        <translation>반칙 종류</translation>
    </message>
    <message>
        <source>Ruling</source>
        <translation>판정</translation>
    </message>
    <message>
        <source>Change</source>
        <translation>조정</translation>
    </message>
    <message>
        <source>Warning</source>
        <translation>경고</translation>
    </message>
    <message>
        <source>Time penalty</source>
        <translation>시간 벌칙</translation>
    </message>
    <message>
        <source>Loss</source>
        <translation>패배</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>추가</translation>
    </message>
    <message>
        <source>Take away</source>
        <translation>차감</translation>
    </message>
    <message>
        <source>Minutes and seconds</source>
        <translation>분과 초</translation>
    </message>
    <message>
        <source>Winner</source>
        <translation>승자</translation>
    </message>
    <message>
        <source>Draw</source>
        <translation>무승부</translation>
    </message>
    <message>
        <source>Neither</source>
        <translation>양자패</translation>
    </message>
    <message>
        <source>Reason</source>
        <translation>사유</translation>
    </message>
    <message>
        <source>Reason, for the record</source>
        <translation>기록에 남길 사유</translation>
    </message>
    <message>
        <source>Start again</source>
        <translation>다시 시작</translation>
    </message>
    <message>
        <source>The board and both times go back to the start. The game so far stays in the file, and a result that is already recorded stands until a new one replaces it.</source>
        <translation>판과 양쪽 시간이 처음으로 돌아갑니다. 지금까지의 대국은 파일에 남고, 이미 기록된 결과는 새 결과로 바뀔 때까지 유효합니다.</translation>
    </message>
</context>
<context>
    <name>AssistantList</name>
    <message>
        <source>An assistant’s phone enters results and moves for any table, and checks players in. Give each assistant a link of their own: the journal then says who did what.</source>
        <translation>도우미의 휴대폰으로 어느 테이블이든 결과와 기보를 입력하고 선수를 출석 처리할 수 있습니다. 도우미마다 링크를 따로 주면 누가 무엇을 했는지 변경 이력에 남습니다.</translation>
    </message>
    <message>
        <source>The assistant’s name</source>
        <translation>도우미 이름</translation>
    </message>
    <message>
        <source>Make a link</source>
        <translation>링크 만들기</translation>
    </message>
    <message>
        <source>Show the link</source>
        <translation>링크 보기</translation>
    </message>
    <message>
        <source>Show the link of %1</source>
        <translation>%1 님의 링크 보기</translation>
    </message>
    <message>
        <source>Revoke</source>
        <translation>폐기</translation>
    </message>
    <message>
        <source>Revoke the link of %1</source>
        <translation>%1 님의 링크 폐기</translation>
    </message>
    <message>
        <source>The assistant’s link</source>
        <translation>도우미 링크</translation>
    </message>
    <message>
        <source>Share the event to see the link.</source>
        <translation>대회를 공유하면 링크가 표시됩니다.</translation>
    </message>
    <message>
        <source>Let only %1 scan this. Whoever has the link can enter results.</source>
        <translation>%1 님만 스캔하게 하세요. 링크가 있으면 누구나 결과를 입력할 수 있습니다.</translation>
    </message>
</context>
<context>
    <name>BackupFolder</name>
    <message>
        <source>Nothing can be written in %1: it is full or read-only.</source>
        <translation>%1에 쓸 수 없습니다. 공간이 없거나 읽기 전용입니다.</translation>
    </message>
    <message>
        <source>%1 is not there. Is the stick in?</source>
        <translation>%1 위치를 찾을 수 없습니다. USB 메모리가 꽂혀 있는지 확인하세요.</translation>
    </message>
</context>
<context>
    <name>BackupSheet</name>
    <message>
        <source>Backups</source>
        <translation>백업</translation>
    </message>
    <message>
        <source>Backups are kept on this computer by themselves. In case it dies, have each result copied to a USB stick as well.</source>
        <translation>백업은 이 컴퓨터에 자동으로 저장됩니다. 고장에 대비해 결과가 나올 때마다 USB 메모리에도 복사되게 하세요.</translation>
    </message>
    <message>
        <source>Each result is also copied to %1</source>
        <translation>결과마다 %1에도 복사합니다</translation>
    </message>
    <message>
        <source>Copy to a stick…</source>
        <translation>USB에 복사…</translation>
    </message>
    <message>
        <source>Change…</source>
        <translation>변경…</translation>
    </message>
    <message>
        <source>Stop copying</source>
        <translation>복사 중지</translation>
    </message>
    <message>
        <source>Event to restore</source>
        <translation>복원할 대회</translation>
    </message>
    <message>
        <source>Look on a stick…</source>
        <translation>USB에서 찾기…</translation>
    </message>
    <message>
        <source>This computer has no backup yet. For another laptop’s, look on its stick.</source>
        <translation>이 컴퓨터에는 아직 백업이 없습니다. 다른 노트북의 백업은 그 USB 메모리에서 찾으세요.</translation>
    </message>
    <message>
        <source>A backup opens as a new file. Nothing is overwritten.</source>
        <translation>백업은 새 파일로 열립니다. 아무것도 덮어쓰지 않습니다.</translation>
    </message>
    <message>
        <source>Restore</source>
        <translation>복원</translation>
    </message>
    <message>
        <source>Folder for the copies</source>
        <translation>사본을 저장할 폴더</translation>
    </message>
    <message>
        <source>Folder that holds the backups</source>
        <translation>백업이 있는 폴더</translation>
    </message>
</context>
<context>
    <name>Board</name>
    <message>
        <source>Board</source>
        <translation>오델로판</translation>
    </message>
    <message>
        <source>Black</source>
        <translation>흑</translation>
    </message>
    <message>
        <source>White</source>
        <translation>백</translation>
    </message>
</context>
<context>
    <name>BracketLayout</name>
    <message>
        <source>Nobody</source>
        <translation>없음</translation>
    </message>
    <message>
        <source>To be decided</source>
        <translation>미정</translation>
    </message>
    <message>
        <source>f</source>
        <comment>forfeit, in the bracket</comment>
        <translation>f</translation>
    </message>
    <message>
        <source>Main bracket</source>
        <translation>전체 대진표</translation>
    </message>
    <message>
        <source>Women</source>
        <translation>여성</translation>
    </message>
    <message>
        <source>Youth</source>
        <translation>청소년</translation>
    </message>
    <message>
        <source>%1: won</source>
        <translation>%1: 승</translation>
    </message>
    <message>
        <source>%1: lost</source>
        <translation>%1: 패</translation>
    </message>
    <message>
        <source>%1: in play</source>
        <translation>%1: 진행 중</translation>
    </message>
    <message>
        <source>Play-offs</source>
        <translation>플레이오프</translation>
    </message>
    <message>
        <source>Part %1 of %2</source>
        <translation>구역 %1/%2</translation>
    </message>
    <message>
        <source>The last %1</source>
        <translation>%1강부터</translation>
    </message>
    <message>
        <source>Places 5 to 8</source>
        <translation>5~8위 결정전</translation>
    </message>
    <message>
        <source>%1 · table %2</source>
        <translation>%1 · %2번 테이블</translation>
    </message>
</context>
<context>
    <name>CategoryFields</name>
    <message>
        <source>There is no setting “%1”.</source>
        <translation>“%1” 설정은 없습니다.</translation>
    </message>
    <message>
        <source>age %1 or more</source>
        <translation>%1세 이상</translation>
    </message>
    <message>
        <source>age %1 or less</source>
        <translation>%1세 이하</translation>
    </message>
    <message>
        <source>rated %1 or more</source>
        <translation>레이팅 %1 이상</translation>
    </message>
    <message>
        <source>rated %1 or less</source>
        <translation>레이팅 %1 이하</translation>
    </message>
    <message>
        <source>gender %1</source>
        <translation>성별 %1</translation>
    </message>
    <message>
        <source>tagged %1</source>
        <translation>태그 %1</translation>
    </message>
    <message>
        <source>everyone</source>
        <translation>전원</translation>
    </message>
    <message>
        <source>, </source>
        <translation>, </translation>
    </message>
</context>
<context>
    <name>CategorySheet</name>
    <message>
        <source>Category</source>
        <translation>시상 구분</translation>
    </message>
    <message>
        <source>Any</source>
        <translation>무관</translation>
    </message>
    <message>
        <source>An age is the one reached in the event’s year. A player with no rating or grade is below every one.</source>
        <translation>나이는 대회 연도에 도달하는 나이입니다. 레이팅이나 단급이 없는 선수는 가장 낮은 것으로 봅니다.</translation>
    </message>
</context>
<context>
    <name>Certificates</name>
    <message>
        <source>Certificates need the final ranking. %1</source>
        <translation>상장과 인증서는 최종 순위가 정해진 뒤에 인쇄할 수 있습니다. %1</translation>
    </message>
    <message>
        <source>d MMMM yyyy</source>
        <comment>a date on a certificate</comment>
        <translation>yyyy년 M월 d일</translation>
    </message>
    <message>
        <source>First prize</source>
        <translation>우승</translation>
    </message>
    <message>
        <source>Second prize</source>
        <translation>준우승</translation>
    </message>
    <message>
        <source>Third prize</source>
        <translation>3위</translation>
    </message>
    <message>
        <source>Prize for place %1</source>
        <translation>%1위</translation>
    </message>
    <message>
        <source>%1</source>
        <comment>the name on a certificate, with any honorific</comment>
        <translation>성명&#x3000;%1</translation>
    </message>
    <message>
        <source>Certificate of Achievement</source>
        <translation>상&#x3000;장</translation>
    </message>
    <message>
        <source>The team %1</source>
        <translation>팀명&#x3000;%1</translation>
    </message>
    <message>
        <source>in recognition of the team’s fine play at / %1</source>
        <translation>위 팀은 %1에서 / 위와 같이 우수한 성적을 거두었으므로 / 이 상장을 수여합니다.</translation>
    </message>
    <message>
        <source>in recognition of fine play at / %1</source>
        <translation>위 사람은 %1에서 / 위와 같이 우수한 성적을 거두었으므로 / 이 상장을 수여합니다.</translation>
    </message>
    <message>
        <source>Certificate of Promotion</source>
        <translation>인&#x3000;증&#x3000;서</translation>
    </message>
    <message>
        <source>who has earned the grade of %2 at / %1</source>
        <translation>위 사람은 %1에서 / 소정의 성적을 거두었으므로 / %2임을 인증합니다.</translation>
    </message>
</context>
<context>
    <name>ClockHalf</name>
    <message>
        <source>%1’s clock</source>
        <translation>%1 시계</translation>
    </message>
</context>
<context>
    <name>CommandLine</name>
    <message>
        <source>Outflank: run an Othello event from scripts.</source>
        <translation>Outflank: 스크립트로 오델로 대회를 운영합니다.</translation>
    </message>
    <message>
        <source>Print one JSON object</source>
        <translation>JSON 객체 하나로 출력</translation>
    </message>
    <message>
        <source>The event’s file</source>
        <translation>대회 파일</translation>
    </message>
    <message>
        <source>A usual kind of event, which the other options change</source>
        <translation>기본 대회 유형(다른 옵션으로 변경 가능)</translation>
    </message>
    <message>
        <source>The rule set</source>
        <translation>적용 규정</translation>
    </message>
    <message>
        <source>Each player’s time, such as 20:00 or 3:00+2</source>
        <translation>선수별 제한 시간(예: 20:00, 3:00+2)</translation>
    </message>
    <message>
        <source>Decides draws and lots</source>
        <translation>추첨에 쓸 난수 시드</translation>
    </message>
    <message>
        <source>Allow random results</source>
        <translation>무작위 결과 허용</translation>
    </message>
    <message>
        <source>From Black’s side: 40-24, 40, +16, = or a forfeit such as wf</source>
        <translation>흑 기준: 40-24, 40, +16, = 또는 wf 같은 몰수 표기</translation>
    </message>
    <message>
        <source>Why a recorded result is replaced</source>
        <translation>기록된 결과를 바꾸는 사유</translation>
    </message>
    <message>
        <source>As `finals` lists it, such as semi-final-1</source>
        <translation>`finals`에 나오는 이름(예: semi-final-1)</translation>
    </message>
    <message>
        <source>Show the matches of the finals, and who must choose what</source>
        <translation>결선 경기와 누가 무엇을 선택해야 하는지 표시</translation>
    </message>
    <message>
        <source>Set up a match’s next game</source>
        <translation>경기의 다음 대국 준비</translation>
    </message>
    <message>
        <source>Who has Black</source>
        <translation>흑을 잡는 선수</translation>
    </message>
    <message>
        <source>Who wins a single game on a draw</source>
        <translation>단판에서 무승부 시 이기는 선수</translation>
    </message>
    <message>
        <source>Record or correct a result of the finals</source>
        <translation>결선 결과 기록 또는 정정</translation>
    </message>
    <message>
        <source>Which game; by default the latest</source>
        <translation>대상 대국(기본값: 최근 대국)</translation>
    </message>
    <message>
        <source>Show the final ranking, which merges the bracket and the table</source>
        <translation>결선 대진표와 순위표를 합친 최종 순위 표시</translation>
    </message>
    <message>
        <source>Show the team standings</source>
        <translation>팀 순위 표시</translation>
    </message>
    <message>
        <source>Show the prize list</source>
        <translation>수상자 명단 표시</translation>
    </message>
    <message>
        <source>Lock a finished event</source>
        <translation>끝난 대회 잠금</translation>
    </message>
    <message>
        <source>Unlock a finished event</source>
        <translation>끝난 대회 잠금 해제</translation>
    </message>
    <message>
        <source>Why, for the journal</source>
        <translation>변경 이력에 남길 사유</translation>
    </message>
    <message>
        <source>Create an event</source>
        <translation>대회 만들기</translation>
    </message>
    <message>
        <source>Change an event’s settings</source>
        <translation>대회 설정 변경</translation>
    </message>
    <message>
        <source>The file to read</source>
        <translation>읽을 파일</translation>
    </message>
    <message>
        <source>A list’s encoding, where it is unclear</source>
        <translation>명단의 인코딩(불분명할 때)</translation>
    </message>
    <message>
        <source>The sheet of a workbook</source>
        <translation>통합 문서의 시트</translation>
    </message>
    <message>
        <source>What each column holds, such as id,name,-,country</source>
        <translation>각 열의 내용(예: id,name,-,country)</translation>
    </message>
    <message>
        <source>The line of the first player</source>
        <translation>첫 선수가 있는 줄</translation>
    </message>
    <message>
        <source>A joueurs.txt to match the rows to</source>
        <translation>각 행과 대조할 joueurs.txt</translation>
    </message>
    <message>
        <source>Show what a file holds, as an import would read it</source>
        <translation>가져올 때 읽게 될 파일 내용 표시</translation>
    </message>
    <message>
        <source>Register and check in a list of players</source>
        <translation>명단의 선수를 등록하고 출석 처리</translation>
    </message>
    <message>
        <source>Create an event from a rating file or a PAPP workfile, or attach game records to one</source>
        <translation>레이팅 파일이나 PAPP 작업 파일로 대회를 만들거나 대회에 기보 첨부</translation>
    </message>
    <message>
        <source>Keep only the first N rounds</source>
        <translation>처음 N개 라운드만 유지</translation>
    </message>
    <message>
        <source>Write the event in another format</source>
        <translation>대회를 다른 형식으로 저장</translation>
    </message>
    <message>
        <source>The format</source>
        <translation>형식</translation>
    </message>
    <message>
        <source>pdf: the round; one after the last is the finals</source>
        <translation>pdf: 라운드(마지막 라운드 다음 번호는 결선)</translation>
    </message>
    <message>
        <source>pdf: the paper</source>
        <translation>pdf: 용지</translation>
    </message>
    <message>
        <source>wthor: where the search for the theoretical score begins</source>
        <translation>wthor: 이론 점수 탐색을 시작할 지점</translation>
    </message>
    <message>
        <source>csv: write 4,5 and part the cells with semicolons</source>
        <translation>csv: 소수를 4,5로 쓰고 셀을 세미콜론으로 구분</translation>
    </message>
    <message>
        <source>Withdraw a player from the next round on</source>
        <translation>선수를 다음 라운드부터 중도 포기 처리</translation>
    </message>
    <message>
        <source>The player’s number</source>
        <translation>선수 번호</translation>
    </message>
    <message>
        <source>Pair and publish the next round</source>
        <translation>다음 라운드 대진 편성 및 확정</translation>
    </message>
    <message>
        <source>Record or correct a result</source>
        <translation>결과 기록 또는 정정</translation>
    </message>
    <message>
        <source>The round</source>
        <translation>라운드</translation>
    </message>
    <message>
        <source>The table</source>
        <translation>테이블</translation>
    </message>
    <message>
        <source>Give a practice event’s open games random results</source>
        <translation>연습 대회의 남은 대국에 무작위 결과 입력</translation>
    </message>
    <message>
        <source>Decides the results</source>
        <translation>결과에 쓸 난수 시드</translation>
    </message>
    <message>
        <source>Show the main stage’s table</source>
        <translation>예선 순위표 표시</translation>
    </message>
    <message>
        <source>The table after this round</source>
        <translation>이 라운드까지의 순위표</translation>
    </message>
    <message>
        <source>Share the event in the hall, with no window</source>
        <translation>창 없이 대회장에 대회 공유</translation>
    </message>
    <message>
        <source>HOST:PORT; port 0 picks one</source>
        <translation>HOST:PORT(포트가 0이면 자동 선택)</translation>
    </message>
    <message>
        <source>Replay a game log and rule on it</source>
        <translation>대국 로그를 재생하고 판정</translation>
    </message>
    <message>
        <source>The log, in JSON</source>
        <translation>JSON 형식의 로그</translation>
    </message>
    <message>
        <source>The division, where the event has several</source>
        <translation>부문(대회에 여러 부문이 있을 때)</translation>
    </message>
    <message>
        <source>List the divisions</source>
        <translation>부문 목록을 표시합니다</translation>
    </message>
    <message>
        <source>Add a division, with the first’s settings unless others are given</source>
        <translation>부문을 추가합니다(지정하지 않은 설정은 첫 부문과 같습니다)</translation>
    </message>
    <message>
        <source>The division’s name</source>
        <translation>부문 이름</translation>
    </message>
    <message>
        <source>Remove a division that has not begun</source>
        <translation>아직 시작하지 않은 부문을 삭제합니다</translation>
    </message>
    <message>
        <source>Move a player to another division</source>
        <translation>선수를 다른 부문으로 옮깁니다</translation>
    </message>
    <message>
        <source>Let them play in both</source>
        <translation>두 부문에 모두 출전시킵니다</translation>
    </message>
    <message>
        <source>Take another event’s file in as a division</source>
        <translation>다른 대회 파일을 부문으로 합칩니다</translation>
    </message>
    <message>
        <source>A folder for a second copy of the backups; by default the desk’s</source>
        <translation>백업의 두 번째 사본을 둘 폴더(기본값은 본부의 설정)</translation>
    </message>
    <message>
        <source>Show who has earned which grade, or state the promotions</source>
        <translation>승단·승급자를 표시하거나 기준을 정합니다</translation>
    </message>
    <message>
        <source>Grades by place, such as 1=4d,2=3d</source>
        <translation>순위에 따른 단급(예: 1=4d,2=3d)</translation>
    </message>
    <message>
        <source>Grades by number of wins, such as 4=1d</source>
        <translation>승수에 따른 단급(예: 4=1d)</translation>
    </message>
    <message>
        <source>State no promotions</source>
        <translation>승단·승급 기준을 없앱니다</translation>
    </message>
    <message>
        <source>The highest grade that can be earned</source>
        <translation>받을 수 있는 가장 높은 단급</translation>
    </message>
    <message>
        <source>Japan’s limits</source>
        <translation>일본식 제한</translation>
    </message>
    <message>
        <source>Give the waiting matches their tables, where the players choose the colours</source>
        <translation>대기 중인 경기에 테이블을 배정합니다(흑백은 선수들이 정함)</translation>
    </message>
    <message>
        <source>Make a Swiss for those who are out after the groups</source>
        <translation>조별 리그 탈락자를 위한 스위스 부문을 만듭니다</translation>
    </message>
    <message>
        <source>Let two players of a team change places</source>
        <translation>한 팀 두 선수의 순서를 맞바꿉니다</translation>
    </message>
    <message>
        <source>Give the event a logo for what is printed</source>
        <translation>인쇄물에 넣을 대회 로고 설정</translation>
    </message>
    <message>
        <source>Remove the logo</source>
        <translation>로고 삭제</translation>
    </message>
    <message>
        <source>pdf: what to print. csv: standings, results or players</source>
        <translation>pdf: 인쇄할 내용. csv: standings, results, players 중 하나</translation>
    </message>
    <message>
        <source>Record results from any device that has a table’s link</source>
        <translation>테이블 링크를 가진 모든 기기의 결과를 반영</translation>
    </message>
    <message>
        <source>List the results that wait or are in conflict</source>
        <translation>대기 중이거나 불일치하는 결과를 나열</translation>
    </message>
    <message>
        <source>Record the result that waits at a table</source>
        <translation>테이블에서 대기 중인 결과를 반영</translation>
    </message>
    <message>
        <source>Remember its device as that table’s clock</source>
        <translation>그 기기를 테이블의 시계로 등록</translation>
    </message>
    <message>
        <source>Remember its device as the phone of this player</source>
        <translation>그 기기를 이 선수의 휴대폰으로 등록</translation>
    </message>
    <message>
        <source>Do not record the result that waits at a table</source>
        <translation>테이블에서 대기 중인 결과를 반영하지 않음</translation>
    </message>
    <message>
        <source>Show or change the known devices and the assistants</source>
        <translation>등록된 기기와 도우미를 표시하거나 변경</translation>
    </message>
    <message>
        <source>Forget the device with these four letters</source>
        <translation>이 네 글자 기기의 등록을 지움</translation>
    </message>
    <message>
        <source>Make a link for an assistant of this name</source>
        <translation>이 이름의 도우미 링크를 만듦</translation>
    </message>
    <message>
        <source>Revoke the link of this assistant</source>
        <translation>이 도우미의 링크를 폐기</translation>
    </message>
    <message>
        <source>Players may check in and report scores</source>
        <translation>선수가 직접 출석하고 점수를 보고할 수 있음</translation>
    </message>
    <message>
        <source>The file; a folder for papp, wthor and site</source>
        <translation>파일. papp, wthor, site는 폴더</translation>
    </message>
    <message>
        <source>Keep the public site up to date in this folder, or at an sftp://, ftps:// or https:// address</source>
        <translation>공개 사이트를 이 폴더나 sftp://, ftps://, https:// 주소에 최신으로 유지</translation>
    </message>
    <message>
        <source>sftp: the file with your private key</source>
        <translation>sftp: 개인 키 파일</translation>
    </message>
    <message>
        <source>sftp: the server’s fingerprint, SHA256:…</source>
        <translation>sftp: 서버의 지문(SHA256:…)</translation>
    </message>
    <message>
        <source>ftps, https: a certificate to trust in place of the system’s</source>
        <translation>ftps, https: 시스템 인증서 대신 신뢰할 인증서</translation>
    </message>
    <message>
        <source>Solve positions exactly</source>
        <translation>국면을 완전 탐색</translation>
    </message>
    <message>
        <source>The positions, as an .obf file</source>
        <translation>국면(.obf 파일)</translation>
    </message>
    <message>
        <source>Review games move by move</source>
        <translation>대국을 한 수씩 분석</translation>
    </message>
    <message>
        <source>A file of games, or an event</source>
        <translation>기보 파일 또는 대회</translation>
    </message>
    <message>
        <source>Where the exact search begins; 0 leaves all to the evaluator</source>
        <translation>완전 탐색을 시작할 빈칸 수. 0이면 모두 추정</translation>
    </message>
    <message>
        <source>By default, one for each core</source>
        <translation>기본값은 코어마다 하나</translation>
    </message>
    <message>
        <source>Find the game that a paper transcript stands for</source>
        <translation>종이 기보에 맞는 대국 찾기</translation>
    </message>
    <message>
        <source>8 lines of 8 move numbers</source>
        <translation>수 번호 8개씩 8줄</translation>
    </message>
    <message>
        <source>Black’s discs</source>
        <translation>흑의 돌 수</translation>
    </message>
    <message>
        <source>The starting position</source>
        <translation>시작 배치</translation>
    </message>
</context>
<context>
    <name>CommentarySheet</name>
    <message>
        <source>Evaluate a game in play</source>
        <translation>진행 중인 대국 평가</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>취소</translation>
    </message>
    <message>
        <source>The commentary screen shows a live board with its evaluation and the best move. Put it only where no player can see it. The hall’s projector, the live page and the site never show these.</source>
        <translation>해설 화면은 진행 중인 판을 평가값, 최선수와 함께 보여 줍니다. 반드시 선수가 볼 수 없는 곳에 두세요. 대회장의 프로젝터, 중계 페이지, 사이트에는 이것이 나오지 않습니다.</translation>
    </message>
    <message>
        <source>Open the commentary screen</source>
        <translation>해설 화면 열기</translation>
    </message>
</context>
<context>
    <name>CommentaryWindow</name>
    <message>
        <source>Commentary – Outflank</source>
        <translation>해설 화면 – Outflank</translation>
    </message>
    <message>
        <source>Keep this where no player can see it.</source>
        <translation>선수가 볼 수 없는 곳에 두세요.</translation>
    </message>
    <message>
        <source>Featured board</source>
        <translation>주요 대국</translation>
    </message>
    <message>
        <source>Copy the overlay’s address</source>
        <translation>오버레이 주소 복사</translation>
    </message>
</context>
<context>
    <name>ConfirmPanel</name>
    <message>
        <source>End the game?</source>
        <translation>대국을 끝낼까요?</translation>
    </message>
</context>
<context>
    <name>ConnectionHelpSheet</name>
    <message>
        <source>When phones do not connect</source>
        <translation>휴대폰이 연결되지 않을 때</translation>
    </message>
    <message>
        <source>A phone has connected. Others on the same Wi-Fi will too.</source>
        <translation>휴대폰이 연결되었습니다. 같은 Wi-Fi의 다른 휴대폰도 연결됩니다.</translation>
    </message>
    <message>
        <source>After each step, open http://%1 on a phone.</source>
        <translation>각 단계 후에 휴대폰에서 http://%1 주소를 열어 보세요.</translation>
    </message>
    <message>
        <source>1. Put the phone on the same Wi-Fi as this computer, and switch its mobile data off.</source>
        <translation>1. 휴대폰을 이 컴퓨터와 같은 Wi-Fi에 연결하고 모바일 데이터를 끄세요.</translation>
    </message>
    <message>
        <source>2. %1</source>
        <translation>2. %1</translation>
    </message>
    <message>
        <source>Open the firewall’s settings</source>
        <translation>방화벽 설정 열기</translation>
    </message>
    <message>
        <source>3. A hall’s own Wi-Fi often keeps devices apart. Use a phone’s hotspot or a router of your own, then share again on that network.</source>
        <translation>3. 대회장 Wi-Fi는 기기 간 통신을 막는 경우가 많습니다. 휴대폰 핫스팟이나 개인 공유기를 쓰고, 그 네트워크에서 다시 공유하세요.</translation>
    </message>
    <message>
        <source>No phone can reach an event that is shared on this computer only. First switch off “Share in the hall”, choose the hall’s network, and share again.</source>
        <translation>이 컴퓨터에만 공유한 대회에는 휴대폰에서 접속할 수 없습니다. 먼저 “대회장에 공유”를 끄고, 대회장의 네트워크를 고른 뒤 다시 공유하세요.</translation>
    </message>
</context>
<context>
    <name>CopyResultsButton</name>
    <message>
        <source>✓ Results copied</source>
        <translation>✓ 결과 복사됨</translation>
    </message>
    <message>
        <source>Copy results as text</source>
        <translation>결과를 텍스트로 복사</translation>
    </message>
</context>
<context>
    <name>CorrectionSheet</name>
    <message>
        <source>Recorded</source>
        <translation>기록 점수</translation>
    </message>
    <message>
        <source>New score</source>
        <translation>새 점수</translation>
    </message>
    <message>
        <source>The same</source>
        <translation>동일</translation>
    </message>
    <message>
        <source>from the side of the player named first</source>
        <translation>앞에 적힌 선수 기준</translation>
    </message>
    <message>
        <source>They played with the colours reversed</source>
        <translation>흑백을 바꿔서 두었음</translation>
    </message>
    <message>
        <source>Why</source>
        <translation>사유</translation>
    </message>
    <message>
        <source>For the journal</source>
        <translation>변경 이력에 남길 내용</translation>
    </message>
    <message>
        <source>Nothing is changed yet.</source>
        <translation>아직 바뀐 것은 없습니다.</translation>
    </message>
    <message>
        <source>These ranks change; published pairings stay.</source>
        <translation>다음 순위가 바뀝니다. 확정된 대진은 그대로입니다.</translation>
    </message>
    <message>
        <source>No rank changes.</source>
        <translation>순위 변동이 없습니다.</translation>
    </message>
    <message>
        <source>up from %1 to %2</source>
        <translation>%1위에서 %2위로 상승</translation>
    </message>
    <message>
        <source>down from %1 to %2</source>
        <translation>%1위에서 %2위로 하락</translation>
    </message>
    <message>
        <source>Make the correction</source>
        <translation>정정하기</translation>
    </message>
</context>
<context>
    <name>CountPanel</name>
    <message>
        <source>Count after playing out</source>
        <translation>끝까지 둔 뒤의 돌 수</translation>
    </message>
    <message>
        <source>Final count</source>
        <translation>최종 돌 수</translation>
    </message>
    <message>
        <source>The winner may stop at any point. Type both sides’ discs; the empty squares go to the loser.</source>
        <translation>승자는 언제든 그만둘 수 있습니다. 양쪽의 돌 수를 입력하세요. 빈칸은 패자의 몫입니다.</translation>
    </message>
    <message>
        <source>Type the discs on the board. On a full board one number is enough; with empty squares, give both.</source>
        <translation>판 위의 돌 수를 입력하세요. 판이 다 찼으면 한쪽 숫자만, 빈칸이 있으면 둘 다 입력하세요.</translation>
    </message>
</context>
<context>
    <name>CurlSession</name>
    <message>
        <source>%1 does not take the files: %2. Check the folder’s name, that you may write there, and that it has room.</source>
        <translation>%1에서 파일을 받지 않습니다: %2. 폴더 이름, 쓰기 권한, 남은 용량을 확인하세요.</translation>
    </message>
    <message>
        <source>The web space on %1 is full. Make room there.</source>
        <translation>%1의 용량이 가득 찼습니다. 공간을 확보하세요.</translation>
    </message>
    <message>
        <source>%1 wants a password.</source>
        <translation>%1에는 비밀번호가 필요합니다.</translation>
    </message>
    <message>
        <source>%1 does not accept that user name and password.</source>
        <translation>%1에서 사용자 이름과 비밀번호를 받지 않습니다.</translation>
    </message>
    <message>
        <source>%1 does not accept that user name and key file, or the file needs its passphrase as the password.</source>
        <translation>%1에서 사용자 이름과 키 파일을 받지 않습니다. 키에 암호가 있으면 비밀번호 칸에 입력하세요.</translation>
    </message>
    <message>
        <source>This is the first visit to %1. Its fingerprint is %2. Compare that with the one that your host gives.</source>
        <translation>%1에 처음 연결합니다. 지문은 %2입니다. 호스팅 업체가 안내한 것과 같은지 확인하세요.</translation>
    </message>
    <message>
        <source>%1 is not the server that it was: its fingerprint is now %2. Someone may be posing as it. Go on only if your host confirms the change.</source>
        <translation>%1은(는) 이전과 다른 서버입니다. 지문이 %2(으)로 바뀌었습니다. 누군가 사칭하는 것일 수 있습니다. 호스팅 업체가 변경을 확인해 준 경우에만 계속하세요.</translation>
    </message>
    <message>
        <source>%1 has not proved who it is, so nothing is sent: %2. Check its name, and whether this Wi-Fi wants you to log in first.</source>
        <translation>%1의 신원을 확인할 수 없어 아무것도 보내지 않습니다: %2. 서버 이름과, 이 Wi-Fi에 로그인이 필요한지 확인하세요.</translation>
    </message>
    <message>
        <source>%1 offers no encryption, so the password is not sent. Ask your host for FTPS or SFTP.</source>
        <translation>%1은(는) 암호화를 지원하지 않아 비밀번호를 보내지 않습니다. 호스팅 업체에 FTPS나 SFTP를 문의하세요.</translation>
    </message>
    <message>
        <source>No connection to %1: %2.</source>
        <translation>%1에 연결할 수 없습니다: %2.</translation>
    </message>
    <message>
        <source>No connection to %1. If this computer is on the internet, check the address.</source>
        <translation>%1에 연결할 수 없습니다. 이 컴퓨터가 인터넷에 연결되어 있다면 주소를 확인하세요.</translation>
    </message>
</context>
<context>
    <name>DeskAddress</name>
    <message>
        <source>“%1” is not a desk’s address, such as 192.168.1.20:8642.</source>
        <translation>“%1”은(는) 본부 주소가 아닙니다. 예: 192.168.1.20:8642.</translation>
    </message>
    <message>
        <source>“%1” is not a table’s whole link, which ends in /t/ and 32 letters and digits.</source>
        <translation>“%1”은(는) 완전한 테이블 링크가 아닙니다. 링크는 /t/ 뒤에 영문자와 숫자 32자로 끝납니다.</translation>
    </message>
</context>
<context>
    <name>DeskHeader</name>
    <message>
        <source>Invent the missing results</source>
        <translation>남은 결과 임의로 채우기</translation>
    </message>
    <message>
        <source>Print…</source>
        <translation>인쇄…</translation>
    </message>
    <message>
        <source>Finished and locked</source>
        <translation>종료되어 잠김</translation>
    </message>
    <message>
        <source>Reopen…</source>
        <translation>다시 열기…</translation>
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
        <translation>대회장 보기</translation>
    </message>
    <message>
        <source>Go to publishing</source>
        <translation>인터넷 공개 보기</translation>
    </message>
</context>
<context>
    <name>DestinationRow</name>
    <message>
        <source>File name</source>
        <translation>파일 이름</translation>
    </message>
    <message>
        <source>✓ Saved in %1</source>
        <translation>✓ %1에 저장됨</translation>
    </message>
    <message>
        <source>in %1</source>
        <translation>위치: %1</translation>
    </message>
    <message>
        <source>Open it</source>
        <translation>열기</translation>
    </message>
    <message>
        <source>Another folder…</source>
        <translation>다른 폴더…</translation>
    </message>
    <message>
        <source>Folder to save in</source>
        <translation>저장할 폴더</translation>
    </message>
</context>
<context>
    <name>Disc</name>
    <message>
        <source>Black</source>
        <translation>흑</translation>
    </message>
    <message>
        <source>White</source>
        <translation>백</translation>
    </message>
</context>
<context>
    <name>DiscFields</name>
    <message>
        <source>%1’s discs</source>
        <translation>%1 돌 수</translation>
    </message>
    <message>
        <source>the rest</source>
        <translation>나머지</translation>
    </message>
</context>
<context>
    <name>DisplayPanel</name>
    <message>
        <source>Display</source>
        <translation>화면</translation>
    </message>
    <message>
        <source>Seating</source>
        <translation>자리</translation>
    </message>
    <message>
        <source>Side by side</source>
        <translation>나란히</translation>
    </message>
    <message>
        <source>Facing</source>
        <translation>마주 보기</translation>
    </message>
    <message>
        <source>Swap sides</source>
        <translation>자리 바꾸기</translation>
    </message>
    <message>
        <source>Discs</source>
        <translation>돌</translation>
    </message>
    <message>
        <source>Disc colours</source>
        <translation>돌 색상</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>언어</translation>
    </message>
    <message>
        <source>Full screen</source>
        <translation>전체 화면</translation>
    </message>
    <message>
        <source>Sounds for the press, low time and the flag</source>
        <translation>누를 때, 시간 부족, 시간 초과 시 소리</translation>
    </message>
    <message>
        <source>Show legal moves on the board</source>
        <translation>판에 둘 수 있는 곳 표시</translation>
    </message>
    <message>
        <source>Dark theme</source>
        <translation>다크 테마</translation>
    </message>
    <message>
        <source>The left and right Shift keys are the two buttons. Space starts, pauses and resumes. Typing a square, such as f5, plays it. F11 is full screen.</source>
        <translation>왼쪽과 오른쪽 Shift 키가 양쪽 버튼입니다. Space로 시작, 정지, 재개합니다. f5처럼 좌표를 입력하면 그 자리에 둡니다. F11은 전체 화면입니다.</translation>
    </message>
</context>
<context>
    <name>DivisionActions</name>
    <message>
        <source>Division</source>
        <translation>부문</translation>
    </message>
    <message>
        <source>Players</source>
        <translation>선수</translation>
    </message>
    <message>
        <source>Rounds</source>
        <translation>라운드</translation>
    </message>
    <message>
        <source>Played</source>
        <translation>진행</translation>
    </message>
    <message>
        <source>Tables</source>
        <translation>테이블</translation>
    </message>
    <message>
        <source>That setting holds for the whole event. Change it with configure.</source>
        <translation>그 설정은 대회 전체에 적용됩니다. configure로 바꾸세요.</translation>
    </message>
</context>
<context>
    <name>DivisionBar</name>
    <message>
        <source>F6: next</source>
        <translation>F6: 다음</translation>
    </message>
</context>
<context>
    <name>DivisionCommands</name>
    <message>
        <source>%1 players</source>
        <translation>%1명</translation>
    </message>
    <message>
        <source>Entered %1 in %3 as well as %2</source>
        <translation>%1: %2에 더해 %3에도 등록했습니다</translation>
    </message>
    <message>
        <source>Moved %1 from %2 to %3</source>
        <translation>%1: 부문을 옮겼습니다 (%2 → %3)</translation>
    </message>
    <message>
        <source>, </source>
        <translation>, </translation>
    </message>
    <message>
        <source>The game of %1 at table %2 still needs a result.</source>
        <translation>%1 선수의 %2번 테이블 경기 결과가 아직 없습니다.</translation>
    </message>
    <message>
        <source>Added the division %1</source>
        <translation>%1 부문을 추가했습니다</translation>
    </message>
    <message>
        <source>Removed the division %1</source>
        <translation>%1 부문을 삭제했습니다</translation>
    </message>
    <message>
        <source>Removed the division %1 and its players</source>
        <translation>%1 부문과 그 선수를 삭제했습니다</translation>
    </message>
    <message>
        <source>Joined %1 to this event</source>
        <translation>이 대회에 합쳤습니다: %1</translation>
    </message>
    <message>
        <source>Its table 1 is now table %1. Print new table cards.</source>
        <translation>원래의 1번 테이블은 이제 %1번입니다. 테이블 카드를 다시 인쇄하세요.</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>The clocks’ logs are still only in %1.</source>
        <translation>시계 기록은 아직 %1에만 있습니다.</translation>
    </message>
    <message>
        <source>%1 is in both files, and was kept as two people. To make them one, give both the number %2.</source>
        <translation>%1 선수는 두 파일에 모두 있지만 다른 사람으로 두었습니다. 같은 사람이면 둘 다 %2번으로 바꾸세요.</translation>
    </message>
</context>
<context>
    <name>DivisionScope</name>
    <message>
        <source>Division</source>
        <translation>부문</translation>
    </message>
    <message>
        <source>All divisions</source>
        <translation>모든 부문</translation>
    </message>
    <message>
        <source>Only %1</source>
        <translation>%1만</translation>
    </message>
</context>
<context>
    <name>DivisionSlides</name>
    <message>
        <source>Finals, round %1</source>
        <translation>결선 %1라운드</translation>
    </message>
    <message>
        <source>Table %1</source>
        <translation>테이블 %1</translation>
    </message>
    <message>
        <source>Game %1: %2</source>
        <translation>제%1국 %2</translation>
    </message>
    <message>
        <source>%1 (%2/%3)</source>
        <translation>%1 (%2/%3)</translation>
    </message>
    <message>
        <source>Bracket</source>
        <translation>대진표</translation>
    </message>
    <message>
        <source>Individual results</source>
        <translation>개인상</translation>
    </message>
    <message>
        <source>Podium</source>
        <translation>시상대</translation>
    </message>
    <message>
        <source>Champion</source>
        <translation>우승</translation>
    </message>
    <message>
        <source>Women’s title</source>
        <translation>여성 타이틀</translation>
    </message>
    <message>
        <source>Youth title</source>
        <translation>청소년 타이틀</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>Champions</source>
        <translation>우승</translation>
    </message>
    <message>
        <source>Teams</source>
        <translation>팀</translation>
    </message>
    <message>
        <source>Round %1</source>
        <translation>%1라운드</translation>
    </message>
    <message>
        <source>bye</source>
        <translation>부전승</translation>
    </message>
    <message>
        <source>Final ranking</source>
        <translation>최종 순위</translation>
    </message>
    <message>
        <source>Ranking during the finals</source>
        <translation>결선 진행 중 순위</translation>
    </message>
    <message>
        <source>Rank</source>
        <translation>순위</translation>
    </message>
    <message>
        <source>Standings during round %1</source>
        <translation>%1라운드 중간 순위</translation>
    </message>
    <message>
        <source>Points</source>
        <translation>승점</translation>
    </message>
    <message>
        <source>Teams after round %1</source>
        <translation>%1라운드 후 팀 순위</translation>
    </message>
</context>
<context>
    <name>DivisionText</name>
    <message>
        <source>Main</source>
        <translation>기본 부문</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>, </source>
        <translation>, </translation>
    </message>
    <message>
        <source>There is no division “%1”. The event has: %2.</source>
        <translation>“%1” 부문은 없습니다. 이 대회의 부문: %2.</translation>
    </message>
</context>
<context>
    <name>DivisionsSheet</name>
    <message>
        <source>Divisions</source>
        <translation>부문</translation>
    </message>
    <message>
        <source>Each division has its own players, rounds and settings. A sign-up sheet with a Division column makes them for you. Tables are numbered through the hall; to leave a gap, give a division its first table.</source>
        <translation>선수, 라운드, 설정은 부문마다 따로 있습니다. “부문” 열이 있는 신청 명단을 가져오면 부문이 자동으로 만들어집니다. 테이블 번호는 대회장 전체에서 이어집니다. 번호를 띄우려면 부문의 첫 테이블을 정하세요.</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>이름</translation>
    </message>
    <message>
        <source>Players</source>
        <translation>선수</translation>
    </message>
    <message>
        <source>First table</source>
        <translation>첫 테이블</translation>
    </message>
    <message>
        <source>Tables</source>
        <translation>테이블</translation>
    </message>
    <message>
        <source>Name of the division</source>
        <translation>부문 이름</translation>
    </message>
    <message>
        <source>automatic</source>
        <translation>자동</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>삭제</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>실행 취소</translation>
    </message>
    <message>
        <source>A new division’s name</source>
        <translation>새 부문 이름</translation>
    </message>
    <message>
        <source>Add a division</source>
        <translation>부문 추가</translation>
    </message>
    <message>
        <source>Join another event’s file…</source>
        <translation>다른 대회 파일 합치기…</translation>
    </message>
    <message>
        <source>Join another event as a division</source>
        <translation>다른 대회를 부문으로 합치기</translation>
    </message>
    <message>
        <source>Events (*.outflank)</source>
        <translation>대회 (*.outflank)</translation>
    </message>
    <message>
        <source>Remove %1</source>
        <translation>%1 삭제</translation>
    </message>
    <message>
        <source>Lowest grade</source>
        <translation>최저 단급</translation>
    </message>
    <message>
        <source>Highest grade</source>
        <translation>최고 단급</translation>
    </message>
    <message>
        <source>Any</source>
        <translation>무관</translation>
    </message>
    <message>
        <source>Players whose grade belongs in another division: %1</source>
        <translation>단급이 다른 부문에 해당하는 선수: %1명</translation>
    </message>
    <message>
        <source>Move them there</source>
        <translation>해당 부문으로 이동</translation>
    </message>
    <message>
        <source>The lowest grade of each class but the last, such as: 3d, 1d</source>
        <translation>마지막 조를 뺀 각 조의 최저 단급. 예: 3단, 1단</translation>
    </message>
    <message>
        <source>Part %1 into classes by grade</source>
        <translation>%1 부문을 단급별로 나누기</translation>
    </message>
    <message>
        <source>Make classes by grade</source>
        <translation>단급별로 조 나누기</translation>
    </message>
</context>
<context>
    <name>DraftBar</name>
    <message>
        <source>Switch to it</source>
        <translation>이 방식으로</translation>
    </message>
    <message>
        <source>This is a draft. It follows any change of attendance until you publish it (Ctrl+Enter).</source>
        <translation>초안입니다. 확정(Ctrl+Enter)하기 전까지는 출석이 바뀌면 자동으로 반영됩니다.</translation>
    </message>
    <message>
        <source>Drop my changes</source>
        <translation>내 변경 취소</translation>
    </message>
    <message>
        <source>Change who plays whom</source>
        <translation>대진 상대 변경</translation>
    </message>
    <message>
        <source>A player</source>
        <translation>선수</translation>
    </message>
    <message>
        <source>Another player</source>
        <translation>다른 선수</translation>
    </message>
    <message>
        <source>Swap their places</source>
        <translation>서로 맞바꾸기</translation>
    </message>
    <message>
        <source>Make them play</source>
        <translation>둘이 대국</translation>
    </message>
    <message>
        <source>Give the bye</source>
        <translation>부전승 주기</translation>
    </message>
    <message>
        <source>Give the bye to %1</source>
        <translation>%1 선수에게 부전승</translation>
    </message>
</context>
<context>
    <name>DraftCommands</name>
    <message>
        <source>%1. The changes add %2 to the penalty</source>
        <translation>%1. 변경으로 벌점이 %2점 늘어납니다</translation>
    </message>
    <message>
        <source>%1 and %2 swapped colours</source>
        <translation>%1, %2 선수의 흑백을 바꿨습니다</translation>
    </message>
    <message>
        <source>%1 and %2 swapped places</source>
        <translation>%1, %2 선수를 맞바꿨습니다</translation>
    </message>
    <message>
        <source>Fixed %1 against %2</source>
        <translation>%1 대 %2 대진을 고정했습니다</translation>
    </message>
    <message>
        <source>Fixed %1 against %2 and paired the rest</source>
        <translation>%1 대 %2 대진을 고정하고 나머지를 편성했습니다</translation>
    </message>
    <message>
        <source>Gave %1 the bye and paired the rest</source>
        <translation>%1 선수에게 부전승을 주고 나머지를 편성했습니다</translation>
    </message>
    <message>
        <source>Released %1 to the pairing</source>
        <translation>%1 선수의 대진 고정을 풀었습니다</translation>
    </message>
    <message>
        <source>Dropped all changes to the draft</source>
        <translation>초안의 변경 사항을 모두 취소했습니다</translation>
    </message>
</context>
<context>
    <name>EntryListReader</name>
    <message>
        <source>There is no sheet “%1” with anything in it.</source>
        <translation>내용이 있는 “%1” 시트가 없습니다.</translation>
    </message>
    <message>
        <source>The sheet “%1” was left out; “%2” was read.</source>
        <translation>“%1” 시트는 제외하고 “%2” 시트를 읽었습니다.</translation>
    </message>
    <message>
        <source>“%1” is not one of %2.</source>
        <translation>“%1”은(는) 쓸 수 없습니다. 가능한 값: %2.</translation>
    </message>
    <message>
        <source>, </source>
        <translation>, </translation>
    </message>
    <message>
        <source>A list has at most %1 MB.</source>
        <translation>명단은 최대 %1 MB입니다.</translation>
    </message>
    <message>
        <source>The sheet “%1” is damaged or too large; “%2” was read.</source>
        <translation>“%1” 시트는 손상되었거나 너무 커서 “%2” 시트를 읽었습니다.</translation>
    </message>
</context>
<context>
    <name>EntryMatching</name>
    <message>
        <source>The federation lists number %1 as %2.</source>
        <translation>연맹 명단의 %1번은 %2 선수입니다.</translation>
    </message>
    <message>
        <source>Number %1 is not on the federation’s list.</source>
        <translation>%1번은 연맹 명단에 없습니다.</translation>
    </message>
    <message>
        <source>The federation lists %1 players of this name.</source>
        <translation>연맹 명단에 이 이름의 선수가 %1명 있습니다.</translation>
    </message>
    <message>
        <source>The federation lists this name under %1.</source>
        <translation>연맹 명단에는 이 이름의 국가가 %1입니다.</translation>
    </message>
    <message>
        <source>Another row may also be number %1.</source>
        <translation>다른 행도 %1번일 수 있습니다.</translation>
    </message>
    <message>
        <source>Taken for %1 (%2).</source>
        <translation>%1 선수(%2)로 간주했습니다.</translation>
    </message>
    <message>
        <source>%1, line %2 (%3): %4</source>
        <translation>%1, %2행(%3): %4</translation>
    </message>
</context>
<context>
    <name>EntryPreviewRow</name>
    <message>
        <source>Who is this?</source>
        <translation>누구인가요?</translation>
    </message>
    <message>
        <source>Add line %1</source>
        <translation>%1행 추가</translation>
    </message>
</context>
<context>
    <name>EntryPreviewSheet</name>
    <message>
        <source>Players from %1</source>
        <translation>선수 가져오기: %1</translation>
    </message>
    <message>
        <source>Encoding</source>
        <translation>인코딩</translation>
    </message>
    <message>
        <source>Choose the encoding</source>
        <translation>인코딩 선택</translation>
    </message>
    <message>
        <source>Sheet</source>
        <translation>시트</translation>
    </message>
    <message>
        <source>First player on line</source>
        <translation>첫 선수가 있는 줄</translation>
    </message>
    <message>
        <source>Check that the names read right, and what each column holds.</source>
        <translation>이름이 제대로 보이는지, 각 열의 내용이 맞는지 확인하세요.</translation>
    </message>
    <message>
        <source>Line</source>
        <translation>줄</translation>
    </message>
    <message>
        <source>On the federation’s list</source>
        <translation>연맹 명단 대조</translation>
    </message>
    <message>
        <source>Column %1</source>
        <translation>%1열</translation>
    </message>
    <message>
        <source>Check them in too</source>
        <translation>출석도 함께 처리</translation>
    </message>
    <message>
        <source>Add the players</source>
        <translation>선수 추가</translation>
    </message>
    <message>
        <source>Notes</source>
        <translation>비고</translation>
    </message>
    <message>
        <source>Divisions by grade</source>
        <translation>단급으로 부문 배정</translation>
    </message>
</context>
<context>
    <name>EntryRows</name>
    <message>
        <source>%1 left empty: “%2” cannot be used.</source>
        <translation>%1 칸을 비워 두었습니다. “%2”은(는) 쓸 수 없습니다.</translation>
    </message>
    <message>
        <source>The row has more cells than the header. Put a name with a comma in quotation marks.</source>
        <translation>이 행은 머리글보다 셀이 많습니다. 쉼표가 든 이름은 따옴표로 묶으세요.</translation>
    </message>
    <message>
        <source>The name is missing.</source>
        <translation>이름이 없습니다.</translation>
    </message>
    <message>
        <source>“%1” was left out, as the row is hidden.</source>
        <translation>“%1”은(는) 숨겨진 행이어서 제외했습니다.</translation>
    </message>
    <message>
        <source>“%1” was left out, as it is a formula’s error.</source>
        <translation>“%1”은(는) 수식 오류여서 제외했습니다.</translation>
    </message>
    <message>
        <source>Left out, as it has no name.</source>
        <translation>이름이 없어 제외했습니다.</translation>
    </message>
    <message>
        <source>“%1” was left out, as it is an example.</source>
        <translation>“%1”은(는) 작성 예시여서 제외했습니다.</translation>
    </message>
    <message>
        <source>“%1” was left out, as it is no name.</source>
        <translation>“%1”은(는) 이름이 아니어서 제외했습니다.</translation>
    </message>
    <message>
        <source>Left out, as it repeats the header.</source>
        <translation>머리글이 반복되어 제외했습니다.</translation>
    </message>
    <message>
        <source>“%1” was left out, as it is a total.</source>
        <translation>“%1”은(는) 합계여서 제외했습니다.</translation>
    </message>
    <message>
        <source>“%1” was left out, as it is a heading or a remark.</source>
        <translation>“%1”은(는) 제목이나 메모여서 제외했습니다.</translation>
    </message>
    <message>
        <source>Left out, as you chose.</source>
        <translation>선택한 대로 제외했습니다.</translation>
    </message>
    <message>
        <source>Column %1</source>
        <translation>%1열</translation>
    </message>
    <message>
        <source>“%1” signed up again, and was joined to line %2.</source>
        <translation>“%1”은(는) 중복 신청이어서 %2행에 합쳤습니다.</translation>
    </message>
    <message>
        <source>They are entered in each of: %1.</source>
        <translation>다음 부문에 모두 등록됩니다: %1.</translation>
    </message>
    <message>
        <source>, </source>
        <translation>, </translation>
    </message>
    <message>
        <source>“%1” is also on line %2. Both were kept, as they may be two people.</source>
        <translation>“%1”은(는) %2행에도 있습니다. 동명이인일 수 있어 둘 다 남겼습니다.</translation>
    </message>
</context>
<context>
    <name>EntryTable</name>
    <message>
        <source>%1, line %2: %3</source>
        <translation>%1, %2행: %3</translation>
    </message>
    <message>
        <source>%1: The list has no players.</source>
        <translation>%1: 명단에 선수가 없습니다.</translation>
    </message>
    <message>
        <source>A list with several columns needs a header row with a column “Name”. Without one, say which column holds the names.</source>
        <translation>열이 여러 개인 명단에는 “이름” 열이 있는 머리글 행이 필요합니다. 없으면 어느 열이 이름인지 지정하세요.</translation>
    </message>
    <message>
        <source>The columns “%1” and “%2” mean the same. Leave one out.</source>
        <translation>“%1” 열과 “%2” 열은 뜻이 같습니다. 하나를 제외하세요.</translation>
    </message>
    <message>
        <source>Column %1 was left out.</source>
        <translation>%1열은 제외했습니다.</translation>
    </message>
    <message>
        <source>The column “%1” was left out.</source>
        <translation>“%1” 열은 제외했습니다.</translation>
    </message>
    <message>
        <source>Left out, as it is above the header.</source>
        <translation>머리글보다 위에 있어 제외했습니다.</translation>
    </message>
    <message>
        <source>Left out, as the players begin below it.</source>
        <translation>선수 명단이 그 아래에서 시작하므로 제외했습니다.</translation>
    </message>
    <message>
        <source>Cells beyond column %1 were left out.</source>
        <translation>%1번째 열보다 오른쪽에 있는 셀은 제외했습니다.</translation>
    </message>
    <message>
        <source>The column “%1” was left out, as it only counts the rows.</source>
        <translation>“%1” 열은 행의 순번일 뿐이어서 제외했습니다.</translation>
    </message>
    <message>
        <source>%1, lines %2 to %3: %4</source>
        <translation>%1, %2~%3행: %4</translation>
    </message>
</context>
<context>
    <name>EventAccess</name>
    <message>
        <source>%1 To go on from the newest sound backup, copy %2</source>
        <translation>%1 가장 최근의 정상 백업으로 계속하려면 다음 파일을 복사하세요: %2</translation>
    </message>
    <message>
        <source>The event has several divisions. Say which with --division: %1.</source>
        <translation>이 대회에는 부문이 여럿 있습니다. --division 옵션으로 지정하세요: %1.</translation>
    </message>
</context>
<context>
    <name>EventImport</name>
    <message>
        <source>Cannot keep %1 rounds: the file has %2.</source>
        <translation>%1개 라운드를 유지할 수 없습니다. 파일에는 %2개만 있습니다.</translation>
    </message>
</context>
<context>
    <name>ExportSheet</name>
    <message>
        <source>Export</source>
        <translation>내보내기</translation>
    </message>
    <message>
        <source>Your name</source>
        <translation>내 이름</translation>
    </message>
    <message>
        <source>Perfect play from</source>
        <translation>최선 수순 시작점</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>취소</translation>
    </message>
    <message>
        <source>Replace anyway</source>
        <translation>그래도 덮어쓰기</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>덮어쓰기</translation>
    </message>
    <message>
        <source>Save anyway</source>
        <translation>그래도 저장</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>저장</translation>
    </message>
    <message>
        <source>Show every player</source>
        <translation>모든 선수 보기</translation>
    </message>
    <message>
        <source>One file for each division</source>
        <translation>부문마다 파일 하나</translation>
    </message>
    <message>
        <source>Division</source>
        <translation>부문</translation>
    </message>
    <message>
        <source>The published base uses 24, which takes about a second for each game.</source>
        <translation>공개된 데이터베이스는 24를 씁니다. 대국마다 1초쯤 걸립니다.</translation>
    </message>
</context>
<context>
    <name>Exports</name>
    <message>
        <source>WTHOR holds 19 Latin letters, so %1 is written as “%2”.</source>
        <translation>WTHOR에는 로마자 19자까지만 들어가므로 다음과 같이 적습니다: %1 → “%2”.</translation>
    </message>
    <message>
        <source>No game has a transcript, so the file holds no games.</source>
        <translation>기보가 있는 대국이 없어 파일에 대국이 들어 있지 않습니다.</translation>
    </message>
    <message>
        <source>Games that have no transcript, and are left out: %1.</source>
        <translation>기보가 없어 제외한 대국: %1.</translation>
    </message>
    <message>
        <source>Event</source>
        <translation>대회</translation>
    </message>
    <message>
        <source>No round of a main stage is published, so there are no standings.</source>
        <translation>확정된 예선 라운드가 없어 순위가 없습니다.</translation>
    </message>
    <message>
        <source>A CSV file holds one of the standings, the results and the players.</source>
        <translation>CSV 파일에는 순위표, 결과, 선수 명단 중 하나만 담을 수 있습니다.</translation>
    </message>
    <message>
        <source>Games that are left out because it is not known who had Black: %1.</source>
        <translation>누가 흑이었는지 알 수 없어 제외한 대국: %1.</translation>
    </message>
</context>
<context>
    <name>Federation</name>
    <message>
        <source>The federation lists number %1 as %2.</source>
        <translation>연맹 명단의 %1번은 %2 선수입니다.</translation>
    </message>
</context>
<context>
    <name>FederationList</name>
    <message>
        <source>Left out, as it is not a number followed by a name.</source>
        <translation>번호 뒤에 이름이 오는 형식이 아니어서 제외했습니다.</translation>
    </message>
    <message>
        <source>This is not the federation’s list, whose lines read “280016 FAMILY, Given”.</source>
        <translation>연맹 명단이 아닙니다. 연맹 명단은 각 줄이 “280016 FAMILY, Given” 형식입니다.</translation>
    </message>
</context>
<context>
    <name>FeeCommands</name>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>; </source>
        <translation>; </translation>
    </message>
    <message>
        <source>%1 players</source>
        <translation>%1명</translation>
    </message>
    <message>
        <source>%1 paid %2</source>
        <translation>%1: %2 납부</translation>
    </message>
    <message>
        <source>%1 got %2 back</source>
        <translation>%1: %2 환불</translation>
    </message>
    <message>
        <source>Changed the fees</source>
        <translation>참가비를 변경했습니다</translation>
    </message>
    <message>
        <source>Every division has these fees now</source>
        <translation>모든 부문에 이 참가비를 적용했습니다</translation>
    </message>
</context>
<context>
    <name>Fees</name>
    <message>
        <source>Owes %1</source>
        <translation>미납 %1</translation>
    </message>
    <message>
        <source>Give back %1</source>
        <translation>환불 필요 %1</translation>
    </message>
    <message>
        <source>Paid %1</source>
        <translation>완납 %1</translation>
    </message>
    <message>
        <source>members</source>
        <translation>회원</translation>
    </message>
    <message>
        <source>non-members</source>
        <translation>비회원</translation>
    </message>
    <message>
        <source>, </source>
        <translation>, </translation>
    </message>
</context>
<context>
    <name>FeesSheet</name>
    <message>
        <source>Fees</source>
        <translation>참가비</translation>
    </message>
    <message>
        <source>Fees of the division</source>
        <translation>설정할 부문</translation>
    </message>
    <message>
        <source>Use these in every division</source>
        <translation>모든 부문에 적용</translation>
    </message>
    <message>
        <source>Amount</source>
        <translation>금액</translation>
    </message>
    <message>
        <source>Age from</source>
        <translation>최소 나이</translation>
    </message>
    <message>
        <source>Age up to</source>
        <translation>최대 나이</translation>
    </message>
    <message>
        <source>Member</source>
        <translation>회원</translation>
    </message>
    <message>
        <source>Gender (F or M)</source>
        <translation>성별(F 또는 M)</translation>
    </message>
    <message>
        <source>Tag</source>
        <translation>태그</translation>
    </message>
    <message>
        <source>Any</source>
        <translation>무관</translation>
    </message>
    <message>
        <source>Members</source>
        <translation>회원만</translation>
    </message>
    <message>
        <source>Non-members</source>
        <translation>비회원만</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>삭제</translation>
    </message>
    <message>
        <source>Add a fee</source>
        <translation>참가비 추가</translation>
    </message>
    <message>
        <source>A player pays the lowest fee whose conditions they meet, or else the one with no condition. An age is the one reached in the event’s year.</source>
        <translation>조건에 맞는 금액 중 가장 낮은 금액을 냅니다. 맞는 것이 없으면 조건 없는 금액을 냅니다. 나이는 대회 연도에 도달하는 나이입니다.</translation>
    </message>
</context>
<context>
    <name>FileDrop</name>
    <message>
        <source>Drop a list of players, game records or another event</source>
        <translation>선수 명단, 기보 또는 다른 대회 파일을 놓으세요</translation>
    </message>
    <message>
        <source>Drop an event, a rating file or PAPP’s folder</source>
        <translation>대회 파일, 레이팅 파일 또는 PAPP 폴더를 놓으세요</translation>
    </message>
</context>
<context>
    <name>FileLimits</name>
    <message>
        <source>A file of this kind has at most %1 MB.</source>
        <translation>이 종류의 파일은 최대 %1 MB입니다.</translation>
    </message>
    <message>
        <source>A file of this kind has at most %1 games.</source>
        <translation>이 종류의 파일에는 대국이 최대 %1개까지 들어갑니다.</translation>
    </message>
    <message>
        <source>The game has more than %1 moves.</source>
        <translation>이 대국은 %1수를 넘습니다.</translation>
    </message>
</context>
<context>
    <name>FileMenu</name>
    <message>
        <source>Open an event, a rating file or a PAPP workfile</source>
        <translation>대회, 레이팅 파일 또는 PAPP 작업 파일 열기</translation>
    </message>
    <message>
        <source>Events (*.outflank *.outflank-backup *.ELO *.elo *.txt)</source>
        <translation>대회 (*.outflank *.outflank-backup *.ELO *.elo *.txt)</translation>
    </message>
    <message>
        <source>All files (*)</source>
        <translation>모든 파일 (*)</translation>
    </message>
    <message>
        <source>Open…</source>
        <translation>열기…</translation>
    </message>
    <message>
        <source>Backups…</source>
        <translation>백업…</translation>
    </message>
    <message>
        <source>Import a list of players…</source>
        <translation>선수 명단 가져오기…</translation>
    </message>
    <message>
        <source>Paste players from a spreadsheet</source>
        <translation>스프레드시트에서 선수 붙여넣기</translation>
    </message>
    <message>
        <source>Load the federation’s list…</source>
        <translation>연맹 명단 불러오기…</translation>
    </message>
    <message>
        <source>Attach game records…</source>
        <translation>기보 첨부…</translation>
    </message>
    <message>
        <source>Attach game records to the pairings</source>
        <translation>대진에 기보 첨부</translation>
    </message>
    <message>
        <source>Games (*.pgn *.PGN *.ggf *.GGF *.wtb *.WTB)</source>
        <translation>기보 (*.pgn *.PGN *.ggf *.GGF *.wtb *.WTB)</translation>
    </message>
    <message>
        <source>Print, or save as PDF…</source>
        <translation>인쇄 또는 PDF 저장…</translation>
    </message>
    <message>
        <source>Rating file for the federation…</source>
        <translation>연맹 제출용 레이팅 파일…</translation>
    </message>
    <message>
        <source>Export: web page, Excel, PAPP, games…</source>
        <translation>내보내기: 웹, Excel, PAPP, 기보…</translation>
    </message>
    <message>
        <source>Import a list of players</source>
        <translation>선수 명단 가져오기</translation>
    </message>
    <message>
        <source>Load the federation’s list (joueurs.txt)</source>
        <translation>연맹 명단 불러오기(joueurs.txt)</translation>
    </message>
    <message>
        <source>The federation’s list (*.txt joueurs)</source>
        <translation>연맹 명단 (*.txt joueurs)</translation>
    </message>
    <message>
        <source>Lists (*.xlsx *.XLSX *.ods *.csv *.CSV *.tsv *.txt)</source>
        <translation>명단 (*.xlsx *.XLSX *.ods *.csv *.CSV *.tsv *.txt)</translation>
    </message>
    <message>
        <source>Save a report for the developers</source>
        <translation>개발자용 보고서 저장</translation>
    </message>
</context>
<context>
    <name>FileReader</name>
    <message>
        <source>This is not a list of players, an event or a record of games.</source>
        <translation>선수 명단도, 대회도, 기보도 아닌 파일입니다.</translation>
    </message>
    <message>
        <source>%1, game %2: The moves do not give its score, %3–%4.</source>
        <translation>%1, %2번째 대국: 수순이 기록된 점수(%3–%4)와 맞지 않습니다.</translation>
    </message>
    <message>
        <source>This is an old or password-protected Office file. Save it as xlsx or CSV.</source>
        <translation>구형이거나 암호가 걸린 Office 파일입니다. xlsx나 CSV로 저장하세요.</translation>
    </message>
    <message>
        <source>%1 holds games, not a list of players.</source>
        <translation>%1 파일은 선수 명단이 아니라 기보입니다.</translation>
    </message>
    <message>
        <source>%1: Only its players were taken.</source>
        <translation>%1: 선수만 가져왔습니다.</translation>
    </message>
</context>
<context>
    <name>FinalsCommands</name>
    <message>
        <source>%1 has Black</source>
        <translation>%1 선수 흑</translation>
    </message>
    <message>
        <source>%1, and %2 wins a draw</source>
        <translation>%1, 무승부 시 %2 선수 승</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>Took back a game of the finals</source>
        <translation>결선 대국 하나를 철회했습니다</translation>
    </message>
    <message>
        <source>Took back the finals</source>
        <translation>결선을 철회했습니다</translation>
    </message>
    <message>
        <source>%1 plays no more games of the finals</source>
        <translation>%1 선수는 남은 결선 대국에 나오지 않습니다</translation>
    </message>
    <message>
        <source>%1, and forfeits the open one: %2</source>
        <translation>%1. 진행 중인 대국은 몰수패입니다: %2</translation>
    </message>
    <message>
        <source>%1. Taken back: %2</source>
        <translation>%1. 철회됨: %2</translation>
    </message>
    <message>
        <source>%1, the higher seed, takes either a colour or the win on a draw.</source>
        <translation>상위 시드인 %1 선수가 흑백 선택권과 무승부 승리권 중 하나를 고릅니다.</translation>
    </message>
    <message>
        <source>%1, ahead on discs, picks the colour for game %2.</source>
        <translation>돌 수에서 앞선 %1 선수가 제%2국의 흑백을 고릅니다.</translation>
    </message>
    <message>
        <source>%1, the higher seed, picks the colour for game %2.</source>
        <translation>상위 시드인 %1 선수가 제%2국의 흑백을 고릅니다.</translation>
    </message>
    <message>
        <source>; </source>
        <translation>; </translation>
    </message>
    <message>
        <source>Games given a table, where the players choose the colours: %1</source>
        <translation>%1개 대국에 테이블을 배정했습니다. 흑백은 선수들이 정합니다</translation>
    </message>
</context>
<context>
    <name>FinalsSettings</name>
    <message>
        <source>as reached in the event’s year</source>
        <translation>대회 연도 − 출생연도 기준</translation>
    </message>
    <message>
        <source>The titles go by each player’s gender and year of birth. A title has its own bracket unless someone of its category reaches the open semi-finals.</source>
        <translation>타이틀은 선수의 성별과 출생연도를 따릅니다. 해당 시상 구분 선수가 전체 준결승에 오르지 못하면 타이틀 대진표를 따로 만듭니다.</translation>
    </message>
</context>
<context>
    <name>FinalsView</name>
    <message>
        <source>This event has no finals</source>
        <translation>결선이 없는 대회입니다</translation>
    </message>
    <message>
        <source>The bracket is drawn when the main stage is over</source>
        <translation>대진표는 예선이 끝나면 만들어집니다</translation>
    </message>
    <message>
        <source>Remove them and play the finals here</source>
        <translation>지우고 여기서 결선 진행</translation>
    </message>
    <message>
        <source>Final ranking</source>
        <translation>최종 순위</translation>
    </message>
    <message>
        <source>Format…</source>
        <translation>방식…</translation>
    </message>
    <message>
        <source>Take the finals back</source>
        <translation>결선 철회</translation>
    </message>
    <message>
        <source>Take the last game back</source>
        <translation>마지막 대국 철회</translation>
    </message>
    <message>
        <source>Takes Black (B)</source>
        <translation>흑 선택 (B)</translation>
    </message>
    <message>
        <source>Takes White (W)</source>
        <translation>백 선택 (W)</translation>
    </message>
    <message>
        <source>Takes the win on a draw (D)</source>
        <translation>무승부 승리권 선택 (D)</translation>
    </message>
    <message>
        <source>Format of the finals</source>
        <translation>결선 방식</translation>
    </message>
    <message>
        <source>These games came from a rating file. The final ranking below follows them.</source>
        <translation>이 대국들은 레이팅 파일에서 가져왔습니다. 아래 최종 순위는 그 결과를 따릅니다.</translation>
    </message>
    <message>
        <source>These games came from a rating file, and do not show who won. The ranking below is the main stage’s.</source>
        <translation>이 대국들은 레이팅 파일에서 가져왔으며 우승자를 알 수 없습니다. 아래 순위는 예선 순위입니다.</translation>
    </message>
    <message>
        <source>Part of the bracket</source>
        <translation>대진표 구역</translation>
    </message>
    <message>
        <source>%1 players are out. They can play on in a Swiss that carries their results.</source>
        <translation>%1명이 탈락했습니다. 성적을 이어받는 스위스 방식으로 계속 둘 수 있습니다.</translation>
    </message>
    <message>
        <source>Make the Swiss</source>
        <translation>번외 스위스 만들기</translation>
    </message>
    <message>
        <source>Give the waiting matches their tables (S)</source>
        <translation>대기 중인 경기에 테이블 배정 (S)</translation>
    </message>
    <message>
        <source>All choose at the table (S)</source>
        <translation>모두 테이블에서 정하기 (S)</translation>
    </message>
    <message>
        <source>Type the margin and press Enter: +24 if the player on the left won, -8 if they lost.</source>
        <translation>돌 차를 입력하고 Enter: 왼쪽 선수가 이기면 +24, 지면 -8.</translation>
    </message>
    <message>
        <source>More matches are ready: %1</source>
        <translation>시작할 수 있는 경기: %1</translation>
    </message>
</context>
<context>
    <name>Firewall</name>
    <message>
        <source>If this computer has a firewall, let TCP port %1 through it.</source>
        <translation>이 컴퓨터에 방화벽이 있다면 TCP %1번 포트를 허용하세요.</translation>
    </message>
    <message>
        <source>The first time, macOS may ask whether Outflank may use the local network. Allow it.</source>
        <translation>처음에는 macOS가 Outflank의 로컬 네트워크 사용을 허용할지 물을 수 있습니다. 허용하세요.</translation>
    </message>
    <message>
        <source>In System Settings, allow Outflank under Firewall and under Local Network.</source>
        <translation>시스템 설정의 방화벽과 로컬 네트워크에서 Outflank를 허용하세요.</translation>
    </message>
    <message>
        <source>The first time, Windows asks whether Outflank may use the network. Allow it, for public networks too: Windows counts a hall’s Wi-Fi as one.</source>
        <translation>처음에는 Windows가 Outflank의 네트워크 사용을 허용할지 묻습니다. 대회장 Wi-Fi는 공용 네트워크로 취급되므로 공용 네트워크도 함께 허용하세요.</translation>
    </message>
    <message>
        <source>Windows’ firewall may be keeping them out. In its settings, choose “Change settings”, and tick Outflank under both Private and Public. That needs an administrator.</source>
        <translation>Windows 방화벽이 막고 있을 수 있습니다. 방화벽 설정에서 “설정 변경”을 누르고 Outflank의 개인과 공용에 모두 체크하세요. 관리자 권한이 필요합니다.</translation>
    </message>
</context>
<context>
    <name>FollowUps</name>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>%1 is still playing in %2, at table %3.</source>
        <translation>%1 선수는 아직 %2의 %3번 테이블에서 경기 중입니다.</translation>
    </message>
    <message>
        <source>%1. Players who are still in a game of another division: %2</source>
        <translation>%1. 다른 부문에서 경기 중인 선수: %2명</translation>
    </message>
    <message>
        <source>Another division needs table %1, so %2 begins at table %3.</source>
        <translation>%1번 테이블은 다른 부문이 쓰므로 %2의 첫 테이블은 %3번입니다.</translation>
    </message>
</context>
<context>
    <name>FormatAdvice</name>
    <message>
        <source>%1 rounds for %2 players will force rematches.</source>
        <translation>%2명이 %1라운드를 치르면 재대결을 피할 수 없습니다.</translation>
    </message>
    <message>
        <source>%1 rounds for %2 players may force a rematch.</source>
        <translation>%2명이 %1라운드를 치르면 재대결이 생길 수 있습니다.</translation>
    </message>
    <message>
        <source>%1 rounds for %2 teams will force rematches.</source>
        <translation>%2개 팀이 %1라운드를 하면 재대결이 반드시 생깁니다.</translation>
    </message>
    <message>
        <source>%1 rounds for %2 teams may force a rematch.</source>
        <translation>%2개 팀이 %1라운드를 하면 재대결이 생길 수 있습니다.</translation>
    </message>
    <message>
        <source>Only the top %1 of the %2 players are in the bracket.</source>
        <translation>%2명 중 상위 %1명만 대진표에 들어갑니다.</translation>
    </message>
    <message>
        <source>Suggested for %1 players: %2.</source>
        <translation>%1명일 때 권장 방식: %2.</translation>
    </message>
    <message>
        <source>A knockout takes at most %1 players, and %2 are checked in. Split them into divisions, or play groups first.</source>
        <translation>토너먼트는 최대 %1명인데 %2명이 출석했습니다. 부문을 나누거나 조별 리그를 먼저 하세요.</translation>
    </message>
    <message>
        <source>%1 players cannot fill %2 groups. Check more in, or lower the groups to %3 or fewer in Settings.</source>
        <translation>%1명으로는 %2개 조를 채울 수 없습니다. 출석을 더 받거나 설정에서 조를 %3개 이하로 줄이세요.</translation>
    </message>
    <message>
        <source>%1 are to go on from each group, but the smallest has only %2 players. Let fewer go on, or have fewer groups, in Settings.</source>
        <translation>조마다 %1명이 진출해야 하는데 가장 작은 조는 %2명뿐입니다. 설정에서 진출 인원이나 조 수를 줄이세요.</translation>
    </message>
    <message>
        <source>%1 is in no team. Give them one under Players, or choose in Settings what the teams go by.</source>
        <translation>%1 선수는 팀이 없습니다. 선수 화면에서 팀을 입력하거나 설정에서 팀 기준을 고르세요.</translation>
    </message>
    <message>
        <source>Team matches need at least two teams. Check in the players of another team.</source>
        <translation>단체전에는 두 팀 이상이 필요합니다. 다른 팀 선수의 출석을 받으세요.</translation>
    </message>
    <message>
        <source>All against all is for two teams, and there are %1. Correct the players’ teams, or choose a team league in Settings.</source>
        <translation>전원 맞대결은 두 팀용인데 %1개 팀이 있습니다. 선수의 팀을 고치거나 설정에서 단체 리그를 고르세요.</translation>
    </message>
    <message>
        <source>There are %1 boards, but %2 has only %3 checked in. Check in more of its players, or lower the boards in Settings.</source>
        <translation>보드는 %1개인데 %2 팀은 %3명만 출석했습니다. 출석을 더 받거나 설정에서 보드 수를 줄이세요.</translation>
    </message>
    <message>
        <source>This round robin would take %1 rounds, and an event has at most %2. Choose a Swiss.</source>
        <translation>이 풀리그에는 %1라운드가 필요하지만 대회는 최대 %2라운드입니다. 스위스 방식을 선택하세요.</translation>
    </message>
    <message>
        <source>The schedule takes %1 rounds, so the event has that many, not %2.</source>
        <translation>이 일정에는 %1라운드가 필요하므로 %2라운드가 아니라 %1라운드로 진행합니다.</translation>
    </message>
    <message>
        <source>A round robin of %1 players takes %2 rounds, so the event has that many, not %3.</source>
        <translation>%1명의 풀리그에는 %2라운드가 필요하므로 %3라운드가 아니라 %2라운드를 치릅니다.</translation>
    </message>
    <message>
        <source>%1 has only %2 checked in, so every match has that many boards. If the name is misspelt, correct it under Players.</source>
        <translation>%1 팀은 %2명만 출석해 모든 경기의 보드 수가 그만큼이 됩니다. 팀 이름이 오타라면 선수 화면에서 고치세요.</translation>
    </message>
</context>
<context>
    <name>GameFinder</name>
    <message>
        <source>Find a table or a name</source>
        <translation>테이블이나 이름 찾기</translation>
    </message>
</context>
<context>
    <name>GameGraph</name>
    <message>
        <source>Graph of the game</source>
        <translation>형세 그래프</translation>
    </message>
    <message>
        <source>≈ Estimate</source>
        <translation>≈ 추정</translation>
    </message>
    <message>
        <source>Exact</source>
        <translation>완전 탐색</translation>
    </message>
    <message>
        <source>Black +%1</source>
        <translation>흑 +%1</translation>
    </message>
    <message>
        <source>White +%1</source>
        <translation>백 +%1</translation>
    </message>
</context>
<context>
    <name>GameLogJson</name>
    <message>
        <source>it is not an object</source>
        <translation>객체가 아닙니다</translation>
    </message>
    <message>
        <source>This is not a game log in JSON: %1.</source>
        <translation>JSON 대국 로그가 아닙니다: %1.</translation>
    </message>
</context>
<context>
    <name>GameRecordSheet</name>
    <message>
        <source>Transcript</source>
        <translation>기보</translation>
    </message>
    <message>
        <source>Transcript, such as f5d6c3…</source>
        <translation>기보, 예: f5d6c3…</translation>
    </message>
    <message>
        <source>Starting position</source>
        <translation>시작 배치</translation>
    </message>
    <message>
        <source>Erase last move</source>
        <translation>마지막 수 삭제</translation>
    </message>
    <message>
        <source>Cut at the fault</source>
        <translation>오류부터 삭제</translation>
    </message>
    <message>
        <source>Keep the moves</source>
        <translation>기보 저장</translation>
    </message>
    <message>
        <source>%1 The changes are not kept; close again to drop them.</source>
        <translation>%1 변경 내용이 저장되지 않았습니다. 한 번 더 닫으면 버립니다.</translation>
    </message>
    <message>
        <source>Correct the moves</source>
        <translation>기보 수정</translation>
    </message>
    <message>
        <source>Type a paper transcript…</source>
        <translation>종이 기보 입력…</translation>
    </message>
    <message>
        <source>Review this game</source>
        <translation>이 대국 분석</translation>
    </message>
</context>
<context>
    <name>GameTable</name>
    <message>
        <source>Table</source>
        <translation>테이블</translation>
    </message>
    <message>
        <source>Game</source>
        <translation>대국</translation>
    </message>
    <message>
        <source>Black (points so far)</source>
        <translation>흑(현재 승점)</translation>
    </message>
    <message>
        <source>Black</source>
        <translation>흑</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>결과</translation>
    </message>
    <message>
        <source>White (points so far)</source>
        <translation>백(현재 승점)</translation>
    </message>
    <message>
        <source>White</source>
        <translation>백</translation>
    </message>
    <message>
        <source>Why?</source>
        <translation>이유</translation>
    </message>
    <message>
        <source>Why this bye?</source>
        <translation>부전승 이유</translation>
    </message>
    <message>
        <source>Player</source>
        <translation>선수</translation>
    </message>
    <message>
        <source>Opponent</source>
        <translation>상대</translation>
    </message>
</context>
<context>
    <name>GameText</name>
    <message>
        <source>Player</source>
        <translation>선수</translation>
    </message>
    <message>
        <source>Opponent</source>
        <translation>상대</translation>
    </message>
    <message>
        <source>%1 – %2: %3</source>
        <translation>%1 – %2: %3</translation>
    </message>
    <message>
        <source>%1 wins by %2</source>
        <translation>%1 %2개 차 승</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1 (%2)</translation>
    </message>
</context>
<context>
    <name>Ggf</name>
    <message>
        <source>“%1” is not the start of a game.</source>
        <translation>“%1”은(는) 대국의 시작 부분이 아닙니다.</translation>
    </message>
    <message>
        <source>The game is cut short or damaged.</source>
        <translation>대국이 중간에 끊겼거나 손상되었습니다.</translation>
    </message>
    <message>
        <source>Left out a game with other rules, another board or another start.</source>
        <translation>규칙, 판 또는 시작 배치가 다른 대국을 제외했습니다.</translation>
    </message>
    <message>
        <source>GGF holds a result as a margin, so it loses a ruling or a win at 32–32. Games with such a result: %1.</source>
        <translation>GGF는 결과를 돌 차로만 저장하므로 판정 결과나 32–32 승리는 남지 않습니다. 해당 대국: %1.</translation>
    </message>
</context>
<context>
    <name>GradeCommands</name>
    <message>
        <source>Type the lowest grade of each class but the last, such as: 3d, 1d</source>
        <translation>마지막 조를 뺀 각 조의 최저 단급을 입력하세요. 예: 3단, 1단</translation>
    </message>
    <message>
        <source>%1; %2</source>
        <translation>%1; %2</translation>
    </message>
    <message>
        <source>Class %1</source>
        <translation>%1조</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>Made classes by grade (%1)</source>
        <translation>단급별로 조를 나눴습니다(%1)</translation>
    </message>
    <message>
        <source>, </source>
        <translation>, </translation>
    </message>
    <message>
        <source>Players moved to the division of their grade: %1</source>
        <translation>%1명을 단급에 맞는 부문으로 옮겼습니다</translation>
    </message>
    <message>
        <source>; </source>
        <translation>; </translation>
    </message>
    <message>
        <source>Changed the promotions</source>
        <translation>승단·승급 기준을 변경했습니다</translation>
    </message>
    <message>
        <source>A promotion needs a grade.</source>
        <translation>받을 단급을 입력하세요.</translation>
    </message>
</context>
<context>
    <name>GradeText</name>
    <message>
        <source>“%1” is not a grade. Write 3d for 3 dan, or 2k for 2 kyu.</source>
        <translation>단급으로 읽을 수 없습니다: “%1”. 3단, 2급처럼 입력하세요.</translation>
    </message>
    <message>
        <source>%1 kyu</source>
        <translation>%1급</translation>
    </message>
    <message>
        <source>%1 dan</source>
        <translation>%1단</translation>
    </message>
    <message>
        <source>amateur %1 dan</source>
        <translation>아마 %1단</translation>
    </message>
    <message>
        <source>from %1 up to %2</source>
        <translation>%1~%2</translation>
    </message>
    <message>
        <source>%1 or higher</source>
        <translation>%1 이상</translation>
    </message>
    <message>
        <source>%1 or lower</source>
        <translation>%1 이하</translation>
    </message>
</context>
<context>
    <name>GroupCommands</name>
    <message>
        <source>%1, consolation</source>
        <translation>%1 번외 스위스</translation>
    </message>
    <message>
        <source>Consolation</source>
        <translation>번외 스위스</translation>
    </message>
    <message>
        <source>Made the division %1 for the %2 who are out. Remove from it any who go home.</source>
        <translation>탈락한 %2명의 %1 부문을 만들었습니다. 귀가하는 선수는 그 부문에서 삭제하세요.</translation>
    </message>
    <message>
        <source>%1. %2 is now in the knockout, so take them out of %3</source>
        <translation>%1. %2 선수가 토너먼트에 올라갔으니 %3 부문에서 빼세요</translation>
    </message>
</context>
<context>
    <name>HallRow</name>
    <message>
        <source>Table %1</source>
        <translation>테이블 %1</translation>
    </message>
    <message>
        <source>Keep desk’s</source>
        <translation>본부 결과로</translation>
    </message>
    <message>
        <source>Take table’s</source>
        <translation>테이블 결과로</translation>
    </message>
    <message>
        <source>Choose…</source>
        <translation>선택…</translation>
    </message>
    <message>
        <source>Seen</source>
        <translation>확인</translation>
    </message>
    <message>
        <source>Accept</source>
        <translation>승인</translation>
    </message>
    <message>
        <source>Details…</source>
        <translation>상세…</translation>
    </message>
    <message>
        <source>Details of table %1</source>
        <translation>%1번 테이블 상세</translation>
    </message>
    <message>
        <source>Accept once</source>
        <translation>이번만 승인</translation>
    </message>
    <message>
        <source>Turn down</source>
        <translation>거절</translation>
    </message>
</context>
<context>
    <name>HallTableSheet</name>
    <message>
        <source>Table %1: %2</source>
        <translation>테이블 %1: %2</translation>
    </message>
    <message>
        <source>No clock has been started for this game.</source>
        <translation>이 대국은 아직 시계를 시작하지 않았습니다.</translation>
    </message>
    <message>
        <source>Use its own record</source>
        <translation>이 기기의 로그 사용</translation>
    </message>
    <message>
        <source>Turn it down</source>
        <translation>거절</translation>
    </message>
    <message>
        <source>To move the game to a spare device, open the table’s link on it and choose it here. The game goes on there, paused.</source>
        <translation>대국을 예비 기기로 옮기려면 그 기기에서 테이블 링크를 연 뒤 여기서 선택하세요. 대국은 정지된 상태로 그 기기에서 이어집니다.</translation>
    </message>
    <message>
        <source>Move the game to this computer</source>
        <translation>대국을 이 컴퓨터로 옮기기</translation>
    </message>
    <message>
        <source>Share the event to see this table’s link.</source>
        <translation>대회를 공유하면 이 테이블의 링크가 표시됩니다.</translation>
    </message>
    <message>
        <source>Scan this, or open
%1/join
and type %2.</source>
        <translation>스캔하거나 다음 주소를 여세요.
%1/join
입력할 코드: %2</translation>
    </message>
    <message>
        <source>The table’s link</source>
        <translation>테이블 링크</translation>
    </message>
    <message>
        <source>Revoke this link</source>
        <translation>이 링크 폐기</translation>
    </message>
    <message>
        <source>Remember it as this table’s clock</source>
        <translation>이 테이블의 시계로 등록</translation>
    </message>
    <message>
        <source>Revoking shuts out every device that has the link, forgets the table’s clock, and makes a new link.</source>
        <translation>폐기하면 이 링크를 가진 모든 기기가 차단되고 테이블 시계의 등록이 지워지며 새 링크가 만들어집니다.</translation>
    </message>
    <message>
        <source>Record this one</source>
        <translation>이 결과 기록</translation>
    </message>
</context>
<context>
    <name>HallView</name>
    <message>
        <source>Share in the hall</source>
        <translation>대회장에 공유</translation>
    </message>
    <message>
        <source>Network</source>
        <translation>네트워크</translation>
    </message>
    <message>
        <source>Port</source>
        <translation>포트</translation>
    </message>
    <message>
        <source>Live page: %1</source>
        <translation>중계 페이지: %1</translation>
    </message>
    <message>
        <source>Table cards…</source>
        <translation>테이블 카드…</translation>
    </message>
    <message>
        <source>Projector</source>
        <translation>프로젝터</translation>
    </message>
    <message>
        <source>Start all</source>
        <translation>모두 시작</translation>
    </message>
    <message>
        <source>Pause all</source>
        <translation>모두 정지</translation>
    </message>
    <message>
        <source>Share the event, and any phone on the same Wi-Fi can be a table’s clock or follow the results. No internet is needed.</source>
        <translation>대회를 공유하면 같은 Wi-Fi에 있는 휴대폰을 테이블 시계로 쓰거나 휴대폰으로 결과를 볼 수 있습니다. 인터넷은 필요 없습니다.</translation>
    </message>
    <message>
        <source>Resume all</source>
        <translation>모두 재개</translation>
    </message>
    <message>
        <source>Dismiss</source>
        <translation>닫기</translation>
    </message>
    <message>
        <source>Table</source>
        <translation>테이블</translation>
    </message>
    <message>
        <source>Players and times</source>
        <translation>선수와 시간</translation>
    </message>
    <message>
        <source>Link</source>
        <translation>연결</translation>
    </message>
    <message>
        <source>State and rulings</source>
        <translation>상태와 판정</translation>
    </message>
    <message>
        <source>Accept %1 results</source>
        <translation>결과 %1건 승인</translation>
    </message>
    <message>
        <source>Start %1</source>
        <translation>%1 일제 시작</translation>
    </message>
    <message>
        <source>No phone has connected yet. Try one before the round starts.</source>
        <translation>아직 연결된 휴대폰이 없습니다. 라운드 시작 전에 한 대로 시험해 보세요.</translation>
    </message>
    <message>
        <source>It does not connect…</source>
        <translation>연결되지 않을 때…</translation>
    </message>
    <message>
        <source>Seen</source>
        <translation>확인</translation>
    </message>
    <message>
        <source>Phones…</source>
        <translation>휴대폰…</translation>
    </message>
    <message>
        <source>Commentary…</source>
        <translation>해설 화면…</translation>
    </message>
</context>
<context>
    <name>HiddenDiscPanel</name>
    <message>
        <source>Back</source>
        <translation>뒤로</translation>
    </message>
    <message>
        <source>Without the hidden disc</source>
        <translation>돌 가리기 없이</translation>
    </message>
    <message>
        <source>More…</source>
        <translation>기타…</translation>
    </message>
</context>
<context>
    <name>HtmlReport</name>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>Games</source>
        <translation>대국</translation>
    </message>
    <message>
        <source>Finals</source>
        <translation>결선</translation>
    </message>
    <message>
        <source>Standings</source>
        <translation>순위</translation>
    </message>
    <message>
        <source>Prizes</source>
        <translation>시상</translation>
    </message>
    <message>
        <source>Crosstable</source>
        <translation>전적표</translation>
    </message>
    <message>
        <source>Rounds</source>
        <translation>라운드</translation>
    </message>
    <message>
        <source>Players</source>
        <translation>선수</translation>
    </message>
    <message>
        <source>%1 and %2, colours unknown</source>
        <translation>%1 대 %2, 흑백 불명</translation>
    </message>
</context>
<context>
    <name>Inbox</name>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>Table %1: %2</source>
        <translation>테이블 %1: %2</translation>
    </message>
    <message>
        <source>the clock has %1, but the desk has %2. The director decides.</source>
        <translation>시계 결과는 %1, 본부 결과는 %2입니다. 진행자가 결정합니다.</translation>
    </message>
    <message>
        <source>%1 waits for the director</source>
        <translation>%1 결과가 진행자의 승인을 기다립니다</translation>
    </message>
    <message>
        <source>the clock has taken its result back</source>
        <translation>시계가 결과를 철회했습니다</translation>
    </message>
    <message>
        <source>%1 stands against the clock</source>
        <translation>시계 결과 대신 %1 유지</translation>
    </message>
    <message>
        <source>A result came for a pairing that was taken back or changed: %1.</source>
        <translation>철회되었거나 변경된 대진의 결과가 들어왔습니다: %1.</translation>
    </message>
    <message>
        <source>The table has %1, but the desk has %2</source>
        <translation>테이블 결과는 %1, 본부 결과는 %2</translation>
    </message>
    <message>
        <source>Result waiting: %1.</source>
        <translation>승인 대기 결과: %1.</translation>
    </message>
    <message>
        <source>clock and desk disagree</source>
        <translation>시계와 본부 결과 불일치</translation>
    </message>
    <message>
        <source>%1, but the desk has %2</source>
        <translation>%1, 본부 결과는 %2</translation>
    </message>
    <message>
        <source>%1, which waits for the director</source>
        <translation>%1(진행자의 승인 대기)</translation>
    </message>
    <message>
        <source>From device %1</source>
        <translation>%1 기기에서 수신</translation>
    </message>
    <message>
        <source>%1 stands against %2</source>
        <translation>%2 님의 결과 대신 %1 유지</translation>
    </message>
    <message>
        <source>Device %1 is new to the desk</source>
        <translation>%1 기기는 미등록 기기입니다</translation>
    </message>
    <message>
        <source>The clock has %1</source>
        <translation>시계 결과: %1</translation>
    </message>
    <message>
        <source>Assistant %1 has %2</source>
        <translation>도우미 %1의 입력: %2</translation>
    </message>
    <message>
        <source>%1 reports: %2</source>
        <translation>%1 선수의 보고: %2</translation>
    </message>
    <message>
        <source>%1 and the desk disagree</source>
        <translation>%1 님과 본부 결과 불일치</translation>
    </message>
    <message>
        <source>Device %1 has %2</source>
        <translation>%1 기기의 결과: %2</translation>
    </message>
    <message>
        <source>Not recorded: %1.</source>
        <translation>기록하지 않음: %1.</translation>
    </message>
</context>
<context>
    <name>InitialsCommands</name>
    <message>
        <source>%1: shown by initials on the internet</source>
        <translation>%1: 인터넷에서는 이니셜로 표시</translation>
    </message>
    <message>
        <source>%1: shown by name on the internet</source>
        <translation>%1: 인터넷에서도 이름 표시</translation>
    </message>
    <message>
        <source>All players</source>
        <translation>모든 선수</translation>
    </message>
</context>
<context>
    <name>InputFile</name>
    <message>
        <source>%1 is a folder.</source>
        <translation>%1은(는) 폴더입니다.</translation>
    </message>
    <message>
        <source>Cannot read %1: %2.</source>
        <translation>%1 파일을 읽을 수 없습니다: %2.</translation>
    </message>
    <message>
        <source>%1 is larger than 200 MB.</source>
        <translation>%1 파일이 200 MB를 넘습니다.</translation>
    </message>
    <message>
        <source>%1, offset %2: %3</source>
        <translation>%1, 오프셋 %2: %3</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>No file was chosen. If you typed its name, check the spelling.</source>
        <translation>파일이 선택되지 않았습니다. 이름을 입력했다면 맞는지 확인하세요.</translation>
    </message>
</context>
<context>
    <name>Inspection</name>
    <message>
        <source>Id</source>
        <translation>번호</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>이름</translation>
    </message>
    <message>
        <source>Country</source>
        <translation>국가</translation>
    </message>
    <message>
        <source>Club</source>
        <translation>클럽</translation>
    </message>
    <message>
        <source>Rating</source>
        <translation>레이팅</translation>
    </message>
    <message>
        <source>Players: %1</source>
        <translation>선수: %1명</translation>
    </message>
    <message>
        <source>First</source>
        <translation>선수 1</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>점수</translation>
    </message>
    <message>
        <source>Second</source>
        <translation>선수 2</translation>
    </message>
    <message>
        <source>open</source>
        <translation>미정</translation>
    </message>
    <message>
        <source>Event: %1. Rounds: %2.</source>
        <translation>대회: %1. 라운드: %2.</translation>
    </message>
    <message>
        <source>Games: %1</source>
        <translation>대국: %1</translation>
    </message>
    <message>
        <source>Moves</source>
        <translation>수순</translation>
    </message>
    <message>
        <source>unfinished</source>
        <translation>미완료</translation>
    </message>
    <message>
        <source>Division</source>
        <translation>부문</translation>
    </message>
</context>
<context>
    <name>JapaneseReasons</name>
    <message>
        <source>%1 is number %2 in the order. Points: %3. Margin: %4. Opponents so far: %5.</source>
        <translation>%1: %2번째. 승점: %3. 돌 차: %4. 지금까지의 상대: %5.</translation>
    </message>
    <message>
        <source>none</source>
        <translation>없음</translation>
    </message>
    <message>
        <source>, </source>
        <translation>, </translation>
    </message>
    <message>
        <source>The field is odd. %1 is the last in the order among those with the fewest byes.</source>
        <translation>인원이 홀수입니다. 부전승이 가장 적은 선수 중 %1 선수가 가장 아래입니다.</translation>
    </message>
    <message>
        <source>The field is odd. %1 has the bye, because giving it to someone lower would force a rematch.</source>
        <translation>인원이 홀수입니다. 더 아래 선수에게 부전승을 주면 재대결이 생겨 %1 선수가 부전승입니다.</translation>
    </message>
    <message>
        <source>By points and then margin, %1 is number %2 and %3 is number %4.</source>
        <translation>승점, 돌 차 순으로 %1 선수는 %2번째, %3 선수는 %4번째입니다.</translation>
    </message>
    <message>
        <source>They meet again because no pairing of this round avoids every rematch.</source>
        <translation>이 라운드는 어떻게 짜도 재대결을 피할 수 없어 다시 만납니다.</translation>
    </message>
    <message>
        <source>Neighbours in that order meet.</source>
        <translation>이 순서에서 이웃끼리 맞붙습니다.</translation>
    </message>
    <message>
        <source>If %1 met %2, two players further down would meet who should not.</source>
        <translation>%1 선수와 %2 선수가 만나면 아래쪽에서 피해야 할 대국이 생깁니다.</translation>
    </message>
    <message>
        <source>%2 has the bye, so %1 meets someone else.</source>
        <translation>%2 선수는 부전승이므로 %1 선수는 다른 상대를 만납니다.</translation>
    </message>
    <message>
        <source>%2 had an opponent before it was the turn of %1.</source>
        <translation>%1 선수 차례가 되기 전에 %2 선수는 상대가 정해졌습니다.</translation>
    </message>
    <message>
        <source>%1 has already played %2.</source>
        <translation>%1 선수는 %2 선수와 이미 두었습니다.</translation>
    </message>
    <message>
        <source>%1 and %2 are kept apart.</source>
        <translation>%1 선수와 %2 선수는 만나지 않게 되어 있습니다.</translation>
    </message>
    <message>
        <source>The director set this by hand.</source>
        <translation>진행자가 직접 지정했습니다.</translation>
    </message>
    <message>
        <source>Round 1 is seeded: the top half meets the bottom half.</source>
        <translation>1라운드는 시드 순으로, 상위 절반과 하위 절반이 맞붙습니다.</translation>
    </message>
    <message>
        <source>Round 1 is drawn by lot.</source>
        <translation>1라운드는 추첨으로 정합니다.</translation>
    </message>
    <message>
        <source>This round was imported, or results or entries have changed since it was paired.</source>
        <translation>이 라운드는 가져온 것이거나, 대진을 짠 뒤 결과나 참가자가 바뀌었습니다.</translation>
    </message>
</context>
<context>
    <name>JoinSheet</name>
    <message>
        <source>Another desk or table</source>
        <translation>다른 본부나 테이블</translation>
    </message>
    <message>
        <source>Join a desk</source>
        <translation>본부에 연결</translation>
    </message>
    <message>
        <source>For a spare desk, its address is enough. For another table, give the code on its card as well.</source>
        <translation>예비 본부는 주소만 입력하면 됩니다. 다른 테이블이면 카드에 적힌 코드도 입력하세요.</translation>
    </message>
    <message>
        <source>Type the address and the code on the table’s card, or paste the table’s whole link.</source>
        <translation>테이블 카드에 적힌 주소와 코드를 입력하거나 테이블 링크 전체를 붙여넣으세요.</translation>
    </message>
    <message>
        <source>Address or link</source>
        <translation>주소 또는 링크</translation>
    </message>
    <message>
        <source>Code</source>
        <translation>코드</translation>
    </message>
    <message>
        <source>Leave the desk</source>
        <translation>본부 연결 끊기</translation>
    </message>
    <message>
        <source>Join</source>
        <translation>연결</translation>
    </message>
</context>
<context>
    <name>KeptOpenings</name>
    <message>
        <source>Load a list of openings to draw from.</source>
        <translation>추첨에 쓸 오프닝 목록을 불러오세요.</translation>
    </message>
    <message>
        <source>This event draws its openings. Load a list of them under Settings.</source>
        <translation>오프닝을 추첨하는 대회입니다. 설정에서 오프닝 목록을 불러오세요.</translation>
    </message>
</context>
<context>
    <name>KeysSheet</name>
    <message>
        <source>Keys</source>
        <translation>단축키</translation>
    </message>
    <message>
        <source>Anywhere</source>
        <translation>어디서나</translation>
    </message>
    <message>
        <source>Ctrl+Enter</source>
        <translation>Ctrl+Enter</translation>
    </message>
    <message>
        <source>The next step</source>
        <translation>다음 단계</translation>
    </message>
    <message>
        <source>The pages</source>
        <translation>페이지 이동</translation>
    </message>
    <message>
        <source>Undo, redo</source>
        <translation>실행 취소, 재실행</translation>
    </message>
    <message>
        <source>The File menu</source>
        <translation>파일 메뉴</translation>
    </message>
    <message>
        <source>Open a file</source>
        <translation>파일 열기</translation>
    </message>
    <message>
        <source>Import a list of players</source>
        <translation>선수 명단 가져오기</translation>
    </message>
    <message>
        <source>Print, export</source>
        <translation>인쇄, 내보내기</translation>
    </message>
    <message>
        <source>Find a player or a table</source>
        <translation>선수나 테이블 찾기</translation>
    </message>
    <message>
        <source>The round before, the round after</source>
        <translation>이전 라운드, 다음 라운드</translation>
    </message>
    <message>
        <source>Tab, Esc</source>
        <translation>Tab, Esc</translation>
    </message>
    <message>
        <source>The next control; close a sheet</source>
        <translation>다음 항목, 창 닫기</translation>
    </message>
    <message>
        <source>Full screen</source>
        <translation>전체 화면</translation>
    </message>
    <message>
        <source>A player’s row</source>
        <translation>선수 행</translation>
    </message>
    <message>
        <source>Space</source>
        <translation>Space</translation>
    </message>
    <message>
        <source>Check in</source>
        <translation>출석</translation>
    </message>
    <message>
        <source>Skip the next round</source>
        <translation>다음 라운드 결장</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Delete</translation>
    </message>
    <message>
        <source>Withdraw</source>
        <translation>중도 포기</translation>
    </message>
    <message>
        <source>Enter</source>
        <translation>Enter</translation>
    </message>
    <message>
        <source>Edit</source>
        <translation>수정</translation>
    </message>
    <message>
        <source>A table’s row in the hall</source>
        <translation>대회장의 테이블 행</translation>
    </message>
    <message>
        <source>Accept, or mark as seen</source>
        <translation>승인 또는 확인 표시</translation>
    </message>
    <message>
        <source>Keep the desk’s result, take the table’s</source>
        <translation>본부 결과로, 테이블 결과로</translation>
    </message>
    <message>
        <source>Details</source>
        <translation>상세</translation>
    </message>
    <message>
        <source>A game’s row</source>
        <translation>대국 행</translation>
    </message>
    <message>
        <source>Open clock</source>
        <translation>시계 열기</translation>
    </message>
    <message>
        <source>Replay or add the moves</source>
        <translation>복기 또는 기보 입력</translation>
    </message>
    <message>
        <source>Edit the score or the colours</source>
        <translation>점수나 흑백 수정</translation>
    </message>
    <message>
        <source>Why this pairing?</source>
        <translation>이 대진의 이유</translation>
    </message>
    <message>
        <source>Forfeits and more</source>
        <translation>불참, 몰수 등</translation>
    </message>
    <message>
        <source>Clear the result</source>
        <translation>결과 지우기</translation>
    </message>
    <message>
        <source>In a draft: swap colours, pin</source>
        <translation>초안에서: 흑백 바꾸기, 고정</translation>
    </message>
    <message>
        <source>On a clock, the left and right Shift keys are the two buttons, and Space starts and pauses it.</source>
        <translation>시계에서는 왼쪽과 오른쪽 Shift 키가 양쪽 버튼이고, Space로 시작하고 정지합니다.</translation>
    </message>
    <message>
        <source>Other lists</source>
        <translation>그 밖의 목록</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>삭제</translation>
    </message>
    <message>
        <source>Move a category up</source>
        <translation>시상 구분을 위로 이동</translation>
    </message>
    <message>
        <source>Export: turn a name round</source>
        <translation>내보내기: 성과 이름 바꾸기</translation>
    </message>
    <message>
        <source>The next division</source>
        <translation>다음 부문</translation>
    </message>
    <message>
        <source>Shift+↓, Ctrl+A</source>
        <translation>Shift+↓, Ctrl+A</translation>
    </message>
    <message>
        <source>Select several</source>
        <translation>여러 명 선택</translation>
    </message>
    <message>
        <source>Paid, or not paid</source>
        <translation>참가비 완납·미납</translation>
    </message>
    <message>
        <source>Paid: whoever was just checked in</source>
        <translation>방금 출석한 선수 완납</translation>
    </message>
    <message>
        <source>Accept from the table’s clock, or a player’s phone</source>
        <translation>테이블 시계, 선수 휴대폰으로 승인</translation>
    </message>
    <message>
        <source>Turn down</source>
        <translation>거절</translation>
    </message>
</context>
<context>
    <name>KnownDeviceList</name>
    <message>
        <source>A result counts by itself only from the table’s own clock, or from the phone of one of the two players. The first result from any other device waits on the Hall page, where you say whose it is.</source>
        <translation>그 테이블의 시계나 두 선수 중 한 명의 휴대폰에서 온 결과만 자동으로 반영됩니다. 다른 기기의 첫 결과는 대회장 페이지에서 대기하며, 거기서 누구의 기기인지 지정합니다.</translation>
    </message>
    <message>
        <source>Until Outflank is closed, trust any device that has a table’s link</source>
        <translation>Outflank를 닫을 때까지 테이블 링크를 가진 모든 기기를 신뢰</translation>
    </message>
    <message>
        <source>The desk knows no device yet.</source>
        <translation>아직 등록된 기기가 없습니다.</translation>
    </message>
    <message>
        <source>Confirm</source>
        <translation>본인 확인</translation>
    </message>
    <message>
        <source>Confirm: %1</source>
        <translation>본인 확인: %1</translation>
    </message>
    <message>
        <source>Forget it</source>
        <translation>등록 지우기</translation>
    </message>
    <message>
        <source>Forget: %1</source>
        <translation>등록 지우기: %1</translation>
    </message>
</context>
<context>
    <name>LanguageChoice</name>
    <message>
        <source>Language</source>
        <translation>언어</translation>
    </message>
</context>
<context>
    <name>LateGameBanner</name>
    <message>
        <source>Pair them</source>
        <translation>대진 편성</translation>
    </message>
</context>
<context>
    <name>LeaverSheet</name>
    <message>
        <source>%1 withdraws</source>
        <translation>%1 선수 중도 포기</translation>
    </message>
    <message>
        <source>Their game at table %1 has no result yet. How did it end?</source>
        <translation>%1번 테이블 대국에 아직 결과가 없습니다. 어떻게 끝났나요?</translation>
    </message>
    <message>
        <source>They resigned</source>
        <translation>기권했음</translation>
    </message>
    <message>
        <source>They never sat down to play</source>
        <translation>대국에 나오지 않았음</translation>
    </message>
    <message>
        <source>They are finishing it: I will enter the score</source>
        <translation>끝까지 두는 중: 점수는 나중에 입력</translation>
    </message>
</context>
<context>
    <name>LetterheadCommands</name>
    <message>
        <source>%1 is not a PNG, JPEG, GIF or BMP picture.</source>
        <translation>%1: PNG, JPEG, GIF, BMP 그림이 아닙니다.</translation>
    </message>
    <message>
        <source>%1 has %2 × %3 pixels. A logo may have %4 megapixels at most.</source>
        <translation>%1: %2 × %3픽셀입니다. 로고는 %4메가픽셀까지 쓸 수 있습니다.</translation>
    </message>
    <message>
        <source>The picture %1 is damaged.</source>
        <translation>%1: 그림이 손상되었습니다.</translation>
    </message>
    <message>
        <source>%1 is too large for a logo, whose file may have %2 MB at most.</source>
        <translation>%1: 너무 큽니다. 로고 파일은 %2MB까지 쓸 수 있습니다.</translation>
    </message>
    <message>
        <source>The event has no logo.</source>
        <translation>이 대회에는 로고가 없습니다.</translation>
    </message>
    <message>
        <source>Removed the logo</source>
        <translation>로고를 삭제했습니다</translation>
    </message>
    <message>
        <source>Set the logo</source>
        <translation>로고를 설정했습니다</translation>
    </message>
</context>
<context>
    <name>LetterheadEditor</name>
    <message>
        <source>Remove the logo</source>
        <translation>로고 삭제</translation>
    </message>
    <message>
        <source>Choose a logo…</source>
        <translation>로고 선택…</translation>
    </message>
    <message>
        <source>Choose the event’s logo</source>
        <translation>대회 로고 선택</translation>
    </message>
    <message>
        <source>Pictures (%1)</source>
        <translation>그림 (%1)</translation>
    </message>
    <message>
        <source>All files (*)</source>
        <translation>모든 파일 (*)</translation>
    </message>
</context>
<context>
    <name>LineUpSheet</name>
    <message>
        <source>Line-ups for round %1</source>
        <translation>%1라운드 출전 순서</translation>
    </message>
    <message>
        <source>Team</source>
        <translation>팀</translation>
    </message>
    <message>
        <source>Name of the team</source>
        <translation>팀 이름</translation>
    </message>
    <message>
        <source>Sits this round out</source>
        <translation>이번 라운드 불참</translation>
    </message>
    <message>
        <source>Move %1 up</source>
        <translation>%1 위로</translation>
    </message>
    <message>
        <source>Move %1 down</source>
        <translation>%1 아래로</translation>
    </message>
    <message>
        <source>The order holds for later rounds too. When a player sits a round out, a reserve comes in. A draft is updated at once.</source>
        <translation>이 순서는 다음 라운드에도 적용됩니다. 결장하면 후보 선수가 들어갑니다. 초안에는 바로 반영됩니다.</translation>
    </message>
</context>
<context>
    <name>LinkButtons</name>
    <message>
        <source>Next game: %1</source>
        <translation>다음 대국: %1</translation>
    </message>
    <message>
        <source>Call the arbiter</source>
        <translation>심판 호출</translation>
    </message>
    <message>
        <source>Arbiter called</source>
        <translation>심판 호출됨</translation>
    </message>
    <message>
        <source>Call not sent yet</source>
        <translation>호출 전송 대기 중</translation>
    </message>
    <message>
        <source>Desk…</source>
        <translation>본부…</translation>
    </message>
</context>
<context>
    <name>LinkCode</name>
    <message>
        <source>The link as a QR code</source>
        <translation>링크 QR 코드</translation>
    </message>
</context>
<context>
    <name>ListCommands</name>
    <message>
        <source>, </source>
        <translation>, </translation>
    </message>
    <message>
        <source>%1 was moved to %2, and stays there.</source>
        <translation>%1 선수는 %2 부문으로 옮겼으므로 그대로 둡니다.</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>%1 was taken for the player of that name in %2.</source>
        <translation>%1 선수를 %2의 같은 이름 선수와 동일인으로 보았습니다.</translation>
    </message>
    <message>
        <source>%1 was added beside a player of that name, since their details differ.</source>
        <translation>%1 선수는 같은 이름의 선수와 정보가 달라 따로 추가했습니다.</translation>
    </message>
    <message>
        <source>Added %1 from %2</source>
        <translation>%2에서 %1명을 추가했습니다</translation>
    </message>
    <message>
        <source>Added %1 from %2 (%3)</source>
        <translation>%2에서 %1명을 추가했습니다(%3)</translation>
    </message>
    <message>
        <source>%1; already registered: %2</source>
        <translation>%1. 이미 등록된 선수: %2</translation>
    </message>
</context>
<context>
    <name>ListSorting</name>
    <message>
        <source>%1 plays already, and “%2” would be a new division. Add that division first, or read the column as tags.</source>
        <translation>%1 선수는 이미 경기 중인데 “%2”은(는) 새 부문이 됩니다. 먼저 그 부문을 추가하거나 이 열을 태그로 읽으세요.</translation>
    </message>
    <message>
        <source>, </source>
        <translation>, </translation>
    </message>
    <message>
        <source>%1, line %2: The row names no division, so %3 goes into %4.</source>
        <translation>%1, %2행: 부문이 비어 있어 %3 선수는 %4에 들어갑니다.</translation>
    </message>
    <message>
        <source>%1, line %2: No division is for the grade of %3, who goes into %4.</source>
        <translation>%1 %2행: %3 선수의 단급에 맞는 부문이 없어 %4에 넣습니다.</translation>
    </message>
</context>
<context>
    <name>Listings</name>
    <message>
        <source>Finals</source>
        <translation>결선</translation>
    </message>
    <message>
        <source>Round %1</source>
        <translation>%1라운드</translation>
    </message>
    <message>
        <source>Set by the director</source>
        <translation>진행자 지정</translation>
    </message>
    <message>
        <source>%1 wins a draw</source>
        <translation>무승부 시 %1 승</translation>
    </message>
    <message>
        <source>; </source>
        <translation>; </translation>
    </message>
    <message>
        <source>Players</source>
        <translation>선수</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>이름</translation>
    </message>
    <message>
        <source>Number</source>
        <translation>번호</translation>
    </message>
    <message>
        <source>Country</source>
        <translation>국가</translation>
    </message>
    <message>
        <source>Club</source>
        <translation>클럽</translation>
    </message>
    <message>
        <source>Rating</source>
        <translation>레이팅</translation>
    </message>
    <message>
        <source>Not checked in</source>
        <translation>미출석</translation>
    </message>
    <message>
        <source>Withdrawn</source>
        <translation>중도 포기</translation>
    </message>
    <message>
        <source>Match</source>
        <translation>경기</translation>
    </message>
    <message>
        <source>Table</source>
        <translation>테이블</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>점수</translation>
    </message>
    <message>
        <source>The colours of some games are not known.</source>
        <translation>일부 대국은 흑백을 알 수 없습니다.</translation>
    </message>
    <message>
        <source>bye</source>
        <translation>부전승</translation>
    </message>
    <message>
        <source>%1, by name</source>
        <translation>%1, 이름순</translation>
    </message>
    <message>
        <source>Colour</source>
        <translation>흑백</translation>
    </message>
    <message>
        <source>Opponent</source>
        <translation>상대</translation>
    </message>
    <message>
        <source>Rank</source>
        <translation>순위</translation>
    </message>
    <message>
        <source>Points</source>
        <translation>승점</translation>
    </message>
    <message>
        <source>Teams after round %1</source>
        <translation>%1라운드 후 팀 순위</translation>
    </message>
    <message>
        <source>Team</source>
        <translation>팀</translation>
    </message>
    <message>
        <source>, </source>
        <translation>, </translation>
    </message>
    <message>
        <source>Crosstable after round %1</source>
        <translation>%1라운드 후 전적표</translation>
    </message>
    <message>
        <source>Each round: the opponent’s rank, then own colour and discs. f is a forfeit.</source>
        <translation>라운드마다 상대의 순위, 본인의 흑백과 돌 수 순입니다. f는 불참입니다.</translation>
    </message>
    <message>
        <source>Final ranking</source>
        <translation>최종 순위</translation>
    </message>
    <message>
        <source>Prizes</source>
        <translation>시상</translation>
    </message>
    <message>
        <source>Category</source>
        <translation>시상 구분</translation>
    </message>
    <message>
        <source>Place</source>
        <translation>순위</translation>
    </message>
    <message>
        <source>Winner</source>
        <translation>수상자</translation>
    </message>
    <message>
        <source>Points of all players</source>
        <translation>전원의 승점</translation>
    </message>
    <message>
        <source>Black: %1</source>
        <translation>흑: %1</translation>
    </message>
    <message>
        <source>The players choose the colours at the table.</source>
        <translation>흑백은 테이블에서 선수들이 정합니다.</translation>
    </message>
    <message>
        <source>Each round: the opponent’s rank, then the margin. f is a forfeit.</source>
        <translation>라운드마다 상대의 순위, 돌 차 순입니다. f는 불참입니다.</translation>
    </message>
    <message>
        <source>Wins the board</source>
        <translation>상대가 없어 승리</translation>
    </message>
    <message>
        <source>no game this round</source>
        <translation>이번 라운드 대국 없음</translation>
    </message>
</context>
<context>
    <name>MatchCard</name>
    <message>
        <source>%1 · to play</source>
        <translation>%1 · 시작 전</translation>
    </message>
</context>
<context>
    <name>MoneyText</name>
    <message>
        <source>“%1” is not an amount. Write it in digits, such as 1500 or 7.50.</source>
        <translation>금액으로 읽을 수 없습니다: “%1”. 10000처럼 숫자로 입력하세요.</translation>
    </message>
</context>
<context>
    <name>Namesakes</name>
    <message>
        <source>older</source>
        <translation>연상</translation>
    </message>
    <message>
        <source>younger</source>
        <translation>연하</translation>
    </message>
    <message>
        <source>no. %1 by age</source>
        <translation>나이순 %1번째</translation>
    </message>
    <message>
        <source>rated %1</source>
        <translation>레이팅 %1</translation>
    </message>
    <message>
        <source>Player %1</source>
        <translation>선수 %1</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1 (%2)</translation>
    </message>
    <message>
        <source>, </source>
        <translation>, </translation>
    </message>
</context>
<context>
    <name>NewFile</name>
    <message>
        <source>%1 already exists. An event is never overwritten.</source>
        <translation>%1 파일이 이미 있습니다. 대회 파일은 덮어쓰지 않습니다.</translation>
    </message>
    <message>
        <source>The folder %1 does not exist.</source>
        <translation>%1 폴더가 없습니다.</translation>
    </message>
    <message>
        <source>The folder %1 is read-only.</source>
        <translation>%1 폴더는 읽기 전용입니다.</translation>
    </message>
    <message>
        <source>Cannot create %1: %2.</source>
        <translation>%1 파일을 만들 수 없습니다: %2.</translation>
    </message>
    <message>
        <source>Event</source>
        <translation>대회</translation>
    </message>
</context>
<context>
    <name>NextStep</name>
    <message>
        <source>A result is disputed</source>
        <translation>결과 불일치</translation>
    </message>
    <message>
        <source>Ready to finish</source>
        <translation>종료 가능</translation>
    </message>
    <message>
        <source>Finals</source>
        <translation>결선</translation>
    </message>
    <message>
        <source>Round %1: %2 of %3 in</source>
        <translation>%1라운드: 결과 %2/%3</translation>
    </message>
    <message>
        <source>Check players in</source>
        <translation>출석 확인</translation>
    </message>
    <message>
        <source>Publish round %1</source>
        <translation>%1라운드 확정</translation>
    </message>
    <message>
        <source>Pair round %1</source>
        <translation>%1라운드 편성</translation>
    </message>
    <message>
        <source>Finished and locked</source>
        <translation>종료되어 잠김</translation>
    </message>
</context>
<context>
    <name>OpeningList</name>
    <message>
        <source>This is a finished game, not an opening.</source>
        <translation>오프닝이 아니라 이미 끝난 대국입니다.</translation>
    </message>
    <message>
        <source>The list has no openings.</source>
        <translation>목록에 오프닝이 없습니다.</translation>
    </message>
</context>
<context>
    <name>OutputFile</name>
    <message>
        <source>Cannot keep a copy of %1: %2.</source>
        <translation>%1 파일의 사본을 보관할 수 없습니다: %2.</translation>
    </message>
    <message>
        <source>%1 is an event or another database, and is never overwritten.</source>
        <translation>%1 파일은 대회 또는 다른 데이터베이스이므로 덮어쓰지 않습니다.</translation>
    </message>
    <message>
        <source>%1 is not a file.</source>
        <translation>%1은(는) 파일이 아닙니다.</translation>
    </message>
    <message>
        <source>Cannot write %1: %2.</source>
        <translation>%1 파일을 쓸 수 없습니다: %2.</translation>
    </message>
    <message>
        <source>Cannot create the folder %1.</source>
        <translation>%1 폴더를 만들 수 없습니다.</translation>
    </message>
    <message>
        <source>The earlier %1 is kept as %2.</source>
        <translation>기존 %1 파일은 %2 파일로 보관했습니다.</translation>
    </message>
    <message>
        <source>%1 If it is open in another program, close it there.</source>
        <translation>%1 다른 프로그램에서 열려 있다면 닫으세요.</translation>
    </message>
</context>
<context>
    <name>PairingMenu</name>
    <message>
        <source>Open clock</source>
        <translation>시계 열기</translation>
    </message>
    <message>
        <source>Replay or add the moves</source>
        <translation>복기 또는 기보 입력</translation>
    </message>
    <message>
        <source>Edit the score or the colours…</source>
        <translation>점수나 흑백 수정…</translation>
    </message>
    <message>
        <source>Why this pairing?</source>
        <translation>이 대진의 이유</translation>
    </message>
    <message>
        <source>Take the clock’s result</source>
        <translation>시계 결과 채택</translation>
    </message>
    <message>
        <source>Keep the desk’s result</source>
        <translation>본부 결과 유지</translation>
    </message>
    <message>
        <source>Clear the result</source>
        <translation>결과 지우기</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Delete</translation>
    </message>
    <message>
        <source>Black did not appear</source>
        <translation>흑 불참</translation>
    </message>
    <message>
        <source>White did not appear</source>
        <translation>백 불참</translation>
    </message>
    <message>
        <source>Neither appeared</source>
        <translation>양쪽 불참</translation>
    </message>
    <message>
        <source>Black resigned</source>
        <translation>흑 기권패</translation>
    </message>
    <message>
        <source>White resigned</source>
        <translation>백 기권패</translation>
    </message>
    <message>
        <source>Black lost on time</source>
        <translation>흑 시간패</translation>
    </message>
    <message>
        <source>White lost on time</source>
        <translation>백 시간패</translation>
    </message>
    <message>
        <source>Black lost by a foul</source>
        <translation>흑 반칙패</translation>
    </message>
    <message>
        <source>White lost by a foul</source>
        <translation>백 반칙패</translation>
    </message>
    <message>
        <source>%1 did not appear</source>
        <translation>%1 불참</translation>
    </message>
    <message>
        <source>%1 resigned</source>
        <translation>%1 기권패</translation>
    </message>
    <message>
        <source>%1 lost on time</source>
        <translation>%1 시간패</translation>
    </message>
    <message>
        <source>%1 lost by a foul</source>
        <translation>%1 반칙패</translation>
    </message>
    <message>
        <source>Take theirs</source>
        <translation>이 결과 채택</translation>
    </message>
</context>
<context>
    <name>PairingReasons</name>
    <message>
        <source>%1 has not played yet.</source>
        <translation>%1 선수는 아직 대국하지 않았습니다.</translation>
    </message>
    <message>
        <source>none</source>
        <translation>없음</translation>
    </message>
    <message>
        <source>down in round %1</source>
        <translation>%1라운드 하향</translation>
    </message>
    <message>
        <source>up in round %1</source>
        <translation>%1라운드 상향</translation>
    </message>
    <message>
        <source>, </source>
        <translation>, </translation>
    </message>
    <message>
        <source>%1. Points: %2. Colours so far: %3. Floats: %4.</source>
        <translation>%1. 승점: %2. 지금까지의 흑백: %3. 플로트: %4.</translation>
    </message>
    <message>
        <source>Colours: out of balance after this round, or the same twice running</source>
        <translation>흑백: 이번 라운드 후 불균형이 생기거나 두 번 연속 같은 색</translation>
    </message>
    <message>
        <source>The bye counts as a float down, below the lowest score</source>
        <translation>부전승은 최저 승점 아래로 가는 하향 플로트로 계산</translation>
    </message>
    <message>
        <source>A float: their points differ</source>
        <translation>플로트: 두 선수의 승점이 다름</translation>
    </message>
    <message>
        <source>Someone floats the same way as last time</source>
        <translation>지난번과 같은 방향으로 플로트되는 선수가 있음</translation>
    </message>
    <message>
        <source>This float makes up for an earlier one</source>
        <translation>이전 플로트를 상쇄하는 플로트</translation>
    </message>
    <message>
        <source>A float weighs more near the top of the table</source>
        <translation>상위권일수록 플로트 벌점이 큼</translation>
    </message>
    <message>
        <source>They have had a round with no opponent before</source>
        <translation>이미 상대가 없었던 라운드가 있음</translation>
    </message>
    <message>
        <source>They have met before</source>
        <translation>이미 만난 적이 있음</translation>
    </message>
    <message>
        <source>They are from one country</source>
        <translation>국가가 같음</translation>
    </message>
    <message>
        <source>They were to be kept apart</source>
        <translation>서로 피하도록 지정된 선수</translation>
    </message>
    <message>
        <source>The other colours cost the same.</source>
        <translation>흑백을 바꿔도 벌점은 같습니다.</translation>
    </message>
    <message>
        <source>The other colours cost the same. Then the latest round in which the two had different colours is reversed, or else lots are drawn.</source>
        <translation>흑백을 바꿔도 벌점은 같습니다. 이때는 두 선수의 색이 서로 달랐던 가장 최근 라운드와 반대로 정하고, 그런 라운드가 없으면 추첨합니다.</translation>
    </message>
    <message>
        <source>The other colours would cost %1 more.</source>
        <translation>흑백을 바꾸면 벌점이 %1점 늘어납니다.</translation>
    </message>
    <message>
        <source>The other colours would cost %1 less.</source>
        <translation>흑백을 바꾸면 벌점이 %1점 줄어듭니다.</translation>
    </message>
    <message>
        <source>The director set this by hand. The round’s manual changes add %1 to its penalty.</source>
        <translation>진행자가 직접 지정했습니다. 수동 변경으로 이 라운드의 벌점이 %1점 늘었습니다.</translation>
    </message>
    <message>
        <source>The director set this by hand.</source>
        <translation>진행자가 직접 지정했습니다.</translation>
    </message>
    <message>
        <source>This round was imported, or changed after it was published.</source>
        <translation>가져온 라운드이거나 확정 후에 변경된 라운드입니다.</translation>
    </message>
    <message>
        <source>The whole round cost %1 when it was paired, and no other pairing cost less.</source>
        <translation>편성 당시 라운드 전체 벌점은 %1점이었고, 이보다 낮은 대진은 없었습니다.</translation>
    </message>
    <message>
        <source>The whole round cost %1 when it was paired, with the director’s changes at other tables.</source>
        <translation>편성 당시 라운드 전체 벌점은 진행자가 바꾼 다른 테이블을 포함해 %1점이었습니다.</translation>
    </message>
    <message>
        <source>Round 1 is drawn by lot.</source>
        <translation>1라운드는 추첨으로 정합니다.</translation>
    </message>
    <message>
        <source>%1 and %2 are level on points.</source>
        <translation>%1, %2 두 선수는 승점이 같습니다.</translation>
    </message>
    <message>
        <source>%1 has more points than %2. Equal points meet where they can, but no pairing of the whole round was fairer.</source>
        <translation>%1 선수의 승점이 %2 선수보다 높습니다. 가능한 한 승점이 같은 선수끼리 만나지만, 라운드 전체로는 이보다 공정한 대진이 없었습니다.</translation>
    </message>
    <message>
        <source>They meet again because no other pairing of the round was fairer.</source>
        <translation>이보다 공정한 대진이 없어 두 선수가 다시 만납니다.</translation>
    </message>
    <message>
        <source>Both were due %1. It went to %2, whose colours would otherwise be more uneven.</source>
        <translation>둘 다 %1을 잡을 차례였습니다. 그러지 않으면 흑백이 더 치우치는 %2 선수가 잡습니다.</translation>
    </message>
    <message>
        <source>Both were due %1, and lots gave it to %2.</source>
        <translation>둘 다 %1을 잡을 차례여서 추첨으로 %2 선수가 잡습니다.</translation>
    </message>
    <message>
        <source>Both were due %1. It went to %2, who had the other colour when theirs last differed.</source>
        <translation>둘 다 %1을 잡을 차례였습니다. 두 선수의 색이 마지막으로 달랐던 라운드에 반대 색이었던 %2 선수가 잡습니다.</translation>
    </message>
    <message>
        <source>Each has the colour that was due.</source>
        <translation>두 선수 모두 차례에 맞는 색을 잡습니다.</translation>
    </message>
    <message>
        <source>%1 has %2 again, having had the other colour more often.</source>
        <translation>%1 선수는 반대 색이 더 많았으므로 이번에도 %2입니다.</translation>
    </message>
    <message>
        <source>Results, entries or settings have changed since this round was paired. The figures below are today’s, not those that decided it.</source>
        <translation>이 라운드를 편성한 뒤 결과, 선수 정보 또는 설정이 바뀌었습니다. 아래 수치는 편성 당시가 아닌 현재 기준입니다.</translation>
    </message>
    <message>
        <source>The field is odd, so %1 has the bye. It goes to someone with few points and no earlier round without an opponent, where there is one. Colours, then lots, decide among equals.</source>
        <translation>참가자가 홀수여서 %1 선수가 부전승입니다. 부전승은 가능한 한 부전승이나 결장이 없었던 선수 중 승점이 낮은 선수에게 돌아가며, 같으면 흑백 균형과 추첨으로 정합니다.</translation>
    </message>
    <message>
        <source>It departs from the seeding</source>
        <translation>시드 순서에서 벗어남</translation>
    </message>
    <message>
        <source>Round 1 is seeded: the top half meets the bottom half.</source>
        <translation>1라운드는 시드 순으로, 상위 절반과 하위 절반이 맞붙습니다.</translation>
    </message>
    <message>
        <source>%1 has more points than %2. An odd number of players have %3 or more, so one of them must meet someone with fewer.</source>
        <translation>%1 선수가 %2 선수보다 승점이 높습니다. 승점 %3 이상인 선수가 홀수라서 한 명은 승점이 낮은 상대를 만납니다.</translation>
    </message>
    <message>
        <source>There is no opponent for them in this round, so they have a bye.</source>
        <translation>이번 라운드에는 상대가 없어 부전승입니다.</translation>
    </message>
    <message>
        <source>The director set the colours by hand.</source>
        <translation>진행자가 흑백을 직접 정했습니다.</translation>
    </message>
    <message>
        <source>The round robin’s schedule gives this game.</source>
        <translation>풀리그 일정으로 정해진 대국입니다.</translation>
    </message>
    <message>
        <source>The schedule gives this match, and the two teams’ line-ups give its games.</source>
        <translation>상대 팀은 일정으로, 각 대국은 두 팀의 출전 순서로 정해집니다.</translation>
    </message>
    <message>
        <source>Round 1 is drawn by lot. After that each team meets the next in the table that it has not met, and the line-ups give the games.</source>
        <translation>1라운드는 추첨입니다. 그 뒤로는 순위표에서 아직 만나지 않은 다음 팀과 맞붙고, 각 대국은 출전 순서로 정해집니다.</translation>
    </message>
    <message>
        <source>The director changed other games of this round, and this is how the rest fell.</source>
        <translation>진행자가 이 라운드의 다른 대국을 바꾸었고, 나머지는 이렇게 짜였습니다.</translation>
    </message>
</context>
<context>
    <name>PairingRow</name>
    <message>
        <source>Not recorded: it needs Enter</source>
        <translation>미기록: Enter를 누르세요</translation>
    </message>
    <message>
        <source>Table %1</source>
        <translation>테이블 %1</translation>
    </message>
    <message>
        <source>Result of table %1</source>
        <translation>%1번 테이블 결과</translation>
    </message>
    <message>
        <source>Swap colours</source>
        <translation>흑백 바꾸기</translation>
    </message>
    <message>
        <source>Unpin</source>
        <translation>해제</translation>
    </message>
    <message>
        <source>Pin</source>
        <translation>고정</translation>
    </message>
    <message>
        <source>Why?</source>
        <translation>이유</translation>
    </message>
    <message>
        <source>Keep this</source>
        <translation>본부 유지</translation>
    </message>
    <message>
        <source>Take clock’s</source>
        <translation>시계 채택</translation>
    </message>
    <message>
        <source>Open clock</source>
        <translation>시계 열기</translation>
    </message>
    <message>
        <source>Replay</source>
        <translation>복기</translation>
    </message>
    <message>
        <source>Add moves</source>
        <translation>기보 입력</translation>
    </message>
    <message>
        <source>More for table %1</source>
        <translation>%1번 테이블 메뉴</translation>
    </message>
    <message>
        <source>Take theirs</source>
        <translation>이 결과 채택</translation>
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
        <translation>시드, 선수, 대국별 돌 수 순입니다.</translation>
    </message>
    <message>
        <source>%1 wins a draw</source>
        <translation>무승부 시 %1 승</translation>
    </message>
    <message>
        <source>Discs</source>
        <translation>돌 수</translation>
    </message>
    <message>
        <source>Signature</source>
        <translation>서명</translation>
    </message>
    <message>
        <source>Empty squares count for the winner.</source>
        <translation>빈칸은 승자의 돌로 셉니다.</translation>
    </message>
    <message>
        <source>Round ____, table ____</source>
        <translation>____ 라운드, ____번 테이블</translation>
    </message>
    <message>
        <source>%1: score slips</source>
        <translation>%1: 결과지</translation>
    </message>
    <message>
        <source>Table %1</source>
        <translation>테이블 %1</translation>
    </message>
    <message>
        <source>Live results</source>
        <translation>실시간 결과</translation>
    </message>
    <message>
        <source>Table cards</source>
        <translation>테이블 카드</translation>
    </message>
    <message>
        <source>%1: transcripts</source>
        <translation>%1: 기보</translation>
    </message>
    <message>
        <source>Transcripts</source>
        <translation>기보</translation>
    </message>
    <message>
        <source>Player’s card</source>
        <translation>대국 카드</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>이름</translation>
    </message>
    <message>
        <source>Number</source>
        <translation>번호</translation>
    </message>
    <message>
        <source>Grade</source>
        <translation>단급</translation>
    </message>
    <message>
        <source>Region or club</source>
        <translation>지역·클럽</translation>
    </message>
    <message>
        <source>Round</source>
        <translation>라운드</translation>
    </message>
    <message>
        <source>Opponent</source>
        <translation>상대</translation>
    </message>
    <message>
        <source>Margin</source>
        <translation>돌 차</translation>
    </message>
    <message>
        <source>Total so far</source>
        <translation>누계</translation>
    </message>
    <message>
        <source>Board %1</source>
        <translation>%1번 보드</translation>
    </message>
    <message>
        <source>Opening: %1</source>
        <translation>오프닝: %1</translation>
    </message>
    <message>
        <source>Had Black</source>
        <translation>흑번</translation>
    </message>
    <message>
        <source>Won the game</source>
        <translation>승자</translation>
    </message>
    <message>
        <source>Wins at 32–32</source>
        <translation>무승부 시 승</translation>
    </message>
    <message>
        <source>Tick the player who had Black.</source>
        <translation>흑을 잡은 선수에게 표시하세요.</translation>
    </message>
    <message>
        <source>1. Turn flight mode on, then Wi-Fi.
2. Join the hall’s Wi-Fi.
3. Scan with the Camera app, not with a code scanner, and keep the page open.</source>
        <translation>1. 비행기 모드를 켠 뒤 Wi-Fi를 켜세요.
2. 대회장 Wi-Fi에 연결하세요.
3. 코드 스캐너 말고 카메라 앱으로 스캔하고, 페이지를 열어 두세요.</translation>
    </message>
    <message>
        <source>1. Turn flight mode on, then Wi-Fi.
2. Join the hall’s Wi-Fi.
3. Scan with the Camera app to find your table.</source>
        <translation>1. 비행기 모드를 켠 뒤 Wi-Fi를 켜세요.
2. 대회장 Wi-Fi에 연결하세요.
3. 카메라 앱으로 스캔해서 내 테이블을 찾으세요.</translation>
    </message>
    <message>
        <source>Or open %1
and type %2
Needs iOS 15.1, Chrome 96 or later.</source>
        <translation>또는 %1 접속 후
%2 입력
iOS 15.1, Chrome 96 이상이 필요합니다.</translation>
    </message>
    <message>
        <source>Or open %1</source>
        <translation>또는 %1 접속</translation>
    </message>
    <message>
        <source>Costliest move: %1</source>
        <translation>가장 큰 손해: %1</translation>
    </message>
    <message>
        <source>In all</source>
        <translation>합계</translation>
    </message>
    <message>
        <source>Grey bars rise with a move’s time. Bars fall with the discs that it lost: black if exact, hollow if estimated.</source>
        <translation>위로 뻗은 회색 막대는 그 수에 쓴 시간, 아래 막대는 돌 손해입니다(검은색은 완전 탐색, 빈 막대는 추정).</translation>
    </message>
    <message>
        <source>%1 against %2</source>
        <translation>%1, 상대 %2</translation>
    </message>
</context>
<context>
    <name>PaperTranscriptSheet</name>
    <message>
        <source>Find the game</source>
        <translation>대국 찾기</translation>
    </message>
    <message>
        <source>Keep these moves</source>
        <translation>이 기보 저장</translation>
    </message>
    <message>
        <source>Type the numbers as they stand, row by row. Two digits move on by themselves; after 1 to 9 press Space. For a square that is empty or cannot be read, type a full stop.</source>
        <translation>용지의 번호를 그대로 한 줄씩 입력하세요. 두 자리는 저절로 넘어가고, 1~9 다음에는 스페이스를 누릅니다. 비었거나 읽을 수 없는 칸은 마침표를 입력합니다.</translation>
    </message>
    <message>
        <source>Clear the grid</source>
        <translation>모두 지우기</translation>
    </message>
</context>
<context>
    <name>PappWorkfile</name>
    <message>
        <source>The file ends in the middle of a statement.</source>
        <translation>파일이 구문 중간에서 끝납니다.</translation>
    </message>
    <message>
        <source>“%1” is not a statement of PAPP’s.</source>
        <translation>“%1”은(는) PAPP 구문이 아닙니다.</translation>
    </message>
    <message>
        <source>0 is not a player’s number.</source>
        <translation>0은 선수 번호가 될 수 없습니다.</translation>
    </message>
    <message>
        <source>An event holds at most %1 players.</source>
        <translation>한 대회의 선수는 최대 %1명입니다.</translation>
    </message>
    <message>
        <source>The score has more than 64 discs.</source>
        <translation>점수의 돌 수가 64개를 넘습니다.</translation>
    </message>
    <message>
        <source>A player is paired twice in one round.</source>
        <translation>한 선수가 한 라운드에 두 번 편성되어 있습니다.</translation>
    </message>
    <message>
        <source>The round is closed while a game has no result.</source>
        <translation>결과가 없는 대국이 있는데 라운드가 마감되어 있습니다.</translation>
    </message>
    <message>
        <source>An event has at most %1 rounds.</source>
        <translation>한 대회는 최대 %1라운드입니다.</translation>
    </message>
    <message>
        <source>Players with no name in joueurs or nouveaux.txt beside it: %1.</source>
        <translation>같은 폴더의 joueurs나 nouveaux.txt에 이름이 없는 선수: %1.</translation>
    </message>
    <message>
        <source>The event’s name is written as “%1”.</source>
        <translation>대회 이름은 다음과 같이 적습니다: “%1”.</translation>
    </message>
    <message>
        <source>%1: %2 is written as %3.</source>
        <translation>%1: 다음과 같이 바꿔 적습니다. %2 → %3.</translation>
    </message>
    <message>
        <source>a round that both players missed</source>
        <translation>두 선수 모두 결장한 라운드</translation>
    </message>
    <message>
        <source>%1: %2 is written as a game played, %3, which changes the quotients.</source>
        <translation>%1: %2 결과를 실제로 둔 대국(%3)으로 적으므로 브라이트웰 지수가 달라집니다.</translation>
    </message>
    <message>
        <source>%1 has not played and is only in the list of names.</source>
        <translation>%1 선수는 대국한 적이 없어 이름 목록에만 들어갑니다.</translation>
    </message>
    <message>
        <source>%1 is written as absent, which PAPP counts as withdrawn until you bring them back.</source>
        <translation>%1 선수는 결장으로 적습니다. PAPP에서는 복귀시킬 때까지 중도 포기로 봅니다.</translation>
    </message>
    <message>
        <source>%1 is still written as present. Take them out in PAPP after this round.</source>
        <translation>%1 선수는 아직 출석으로 적혀 있습니다. 이 라운드가 끝나면 PAPP에서 빼세요.</translation>
    </message>
    <message>
        <source>%1 skips a later round, which PAPP cannot hold.</source>
        <translation>%1 선수의 이후 라운드 결장은 PAPP에 담을 수 없습니다.</translation>
    </message>
    <message>
        <source>%1 has no Latin spelling, and is written as “%2”.</source>
        <translation>%1 선수는 로마자 표기가 없어 다음과 같이 적습니다: “%2”.</translation>
    </message>
    <message>
        <source>times and rule sets</source>
        <translation>제한 시간과 규정</translation>
    </message>
    <message>
        <source>the journal</source>
        <translation>변경 이력</translation>
    </message>
    <message>
        <source>the finals</source>
        <translation>결선</translation>
    </message>
    <message>
        <source>the draft of the next round</source>
        <translation>다음 라운드 초안</translation>
    </message>
    <message>
        <source>the round-robin schedule</source>
        <translation>풀리그 일정</translation>
    </message>
    <message>
        <source>changed pairing penalties</source>
        <translation>변경한 대진 벌점</translation>
    </message>
    <message>
        <source>fixed tables and players kept apart</source>
        <translation>고정 테이블과 대진 회피 선수</translation>
    </message>
    <message>
        <source>tie-breaks other than Brightwell</source>
        <translation>브라이트웰 외의 동점 처리</translation>
    </message>
    <message>
        <source>the rounding of the quotient</source>
        <translation>지수 반올림</translation>
    </message>
    <message>
        <source>teams and categories</source>
        <translation>팀과 시상 구분</translation>
    </message>
    <message>
        <source>players’ clubs and other details</source>
        <translation>선수의 클럽 등 세부 정보</translation>
    </message>
    <message>
        <source>transcripts</source>
        <translation>기보</translation>
    </message>
    <message>
        <source>why a game was lost</source>
        <translation>패배 사유</translation>
    </message>
    <message>
        <source>PAPP’s files do not hold: %1.</source>
        <translation>PAPP 파일에 담기지 않는 것: %1.</translation>
    </message>
    <message>
        <source>; </source>
        <translation>; </translation>
    </message>
    <message>
        <source>Players with a provisional number, which PAPP would send to the federation as a real one: %1.</source>
        <translation>임시 번호인데 PAPP가 정식 번호로 연맹에 보내게 될 선수: %1.</translation>
    </message>
    <message>
        <source>PAPP takes at most %1 players, and this event has %2.</source>
        <translation>PAPP는 최대 %1명까지 받는데 이 대회는 %2명입니다.</translation>
    </message>
    <message>
        <source>PAPP holds only a main stage, and this event has none.</source>
        <translation>PAPP에는 예선만 담을 수 있는데 이 대회에는 예선이 없습니다.</translation>
    </message>
    <message>
        <source>Round %1 lacks a result, and PAPP can hold only its last round open.</source>
        <translation>%1라운드에 빠진 결과가 있습니다. PAPP에서는 마지막 라운드만 진행 중일 수 있습니다.</translation>
    </message>
    <message>
        <source>Left out the bye’s score, as it is above 64.</source>
        <translation>부전승 점수가 64를 넘어 제외했습니다.</translation>
    </message>
    <message>
        <source>Several players have no game in the open round. None of them was given a bye.</source>
        <translation>진행 중인 라운드에 대국이 없는 선수가 여러 명입니다. 누구에게도 부전승을 주지 않았습니다.</translation>
    </message>
    <message>
        <source>Round %1 is open and has several byes, which are written as players still to be paired.</source>
        <translation>진행 중인 %1라운드에 부전승이 여러 명 있습니다. 이들은 아직 대진이 없는 선수로 저장됩니다.</translation>
    </message>
    <message>
        <source>A workfile has at most %1 statements.</source>
        <translation>작업 파일의 구문은 최대 %1개입니다.</translation>
    </message>
    <message>
        <source>The rounds or the players no longer fit the round-robin schedule, so any further round is paired as a Swiss, as in PAPP.</source>
        <translation>라운드나 선수가 풀리그 일정과 맞지 않아, 이후 라운드는 PAPP와 같이 스위스 방식으로 편성합니다.</translation>
    </message>
    <message>
        <source>Some games’ colours are unknown, which PAPP cannot hold. It will take the player who is named first for Black, so do not send the rating file from PAPP.</source>
        <translation>흑백을 알 수 없는 대국이 있지만 PAPP에는 이를 기록할 수 없습니다. 먼저 적힌 선수를 흑으로 처리하므로 레이팅 파일은 PAPP에서 보내지 마세요.</translation>
    </message>
    <message>
        <source>this system of pairing</source>
        <translation>이 대진 방식</translation>
    </message>
    <message>
        <source>pairing by the Japanese Swiss</source>
        <translation>일본식 스위스 대진</translation>
    </message>
    <message>
        <source>groups and team matches</source>
        <translation>조별 리그와 단체전</translation>
    </message>
    <message>
        <source>the margin that is set for a bye</source>
        <translation>부전승에 설정한 돌 차</translation>
    </message>
    <message>
        <source>PAPP cannot read the name %1, so it is written as “%2”.</source>
        <translation>PAPP는 %1 이름을 읽을 수 없어 “%2” 표기를 씁니다.</translation>
    </message>
    <message>
        <source>%1 is written with no country, as “%2” has no known code.</source>
        <translation>“%2”의 국가 코드를 알 수 없어 %1은(는) 국가 없이 씁니다.</translation>
    </message>
    <message>
        <source>PAPP refuses this folder, as it holds both joueurs and joueurs.txt. Move the one that is not the federation’s list elsewhere.</source>
        <translation>이 폴더에는 joueurs와 joueurs.txt가 모두 있어 PAPP가 거부합니다. 연맹 명단이 아닌 쪽을 다른 곳으로 옮기세요.</translation>
    </message>
    <message>
        <source>PAPP’s list has number %1 as %2, not %3.</source>
        <translation>PAPP 명단에서 번호 %1은(는) %3이(가) 아니라 %2입니다.</translation>
    </message>
    <message>
        <source>In PAPP a bye’s points follow from its discs. To keep the points, a bye is written with %1 discs, not %2.</source>
        <translation>PAPP에서는 부전승의 승점이 돌 수로 정해집니다. 승점을 유지하려고 %2개가 아닌 %1개로 씁니다.</translation>
    </message>
</context>
<context>
    <name>PausePanel</name>
    <message>
        <source>Paused</source>
        <translation>정지됨</translation>
    </message>
    <message>
        <source>Before the game</source>
        <translation>대국 전</translation>
    </message>
    <message>
        <source>Resume</source>
        <translation>재개</translation>
    </message>
    <message>
        <source>Game over: enter the count</source>
        <translation>대국 종료: 돌 수 입력</translation>
    </message>
    <message>
        <source>Claim the flag</source>
        <translation>시간패 주장</translation>
    </message>
    <message>
        <source>%1 resigns</source>
        <translation>%1 기권</translation>
    </message>
    <message>
        <source>Arbiter…</source>
        <translation>심판…</translation>
    </message>
    <message>
        <source>Display…</source>
        <translation>화면…</translation>
    </message>
    <message>
        <source>Games…</source>
        <translation>대국…</translation>
    </message>
    <message>
        <source>Join a desk…</source>
        <translation>본부에 연결…</translation>
    </message>
    <message>
        <source>The game is over</source>
        <translation>대국 종료</translation>
    </message>
    <message>
        <source>Erase last move</source>
        <translation>마지막 수 삭제</translation>
    </message>
</context>
<context>
    <name>PersonCells</name>
    <message>
        <source>Name</source>
        <translation>이름</translation>
    </message>
    <message>
        <source>Family name</source>
        <translation>성</translation>
    </message>
    <message>
        <source>Given name</source>
        <translation>이름(성 제외)</translation>
    </message>
    <message>
        <source>Federation number</source>
        <translation>회원번호</translation>
    </message>
    <message>
        <source>Country</source>
        <translation>국가</translation>
    </message>
    <message>
        <source>Club</source>
        <translation>클럽</translation>
    </message>
    <message>
        <source>Rating</source>
        <translation>레이팅</translation>
    </message>
    <message>
        <source>Year of birth</source>
        <translation>출생연도</translation>
    </message>
    <message>
        <source>Gender</source>
        <translation>성별</translation>
    </message>
    <message>
        <source>Team</source>
        <translation>팀</translation>
    </message>
    <message>
        <source>Tags</source>
        <translation>태그</translation>
    </message>
    <message>
        <source>“%1…” has more than %2 characters.</source>
        <translation>“%1…”: %2자를 넘습니다.</translation>
    </message>
    <message>
        <source>A cell has a control character in it.</source>
        <translation>셀에 제어 문자가 들어 있습니다.</translation>
    </message>
    <message>
        <source>“%1” is not a player’s number.</source>
        <translation>“%1”은(는) 선수 번호가 아닙니다.</translation>
    </message>
    <message>
        <source>“%1” is not a rating. Give a whole number.</source>
        <translation>“%1”은(는) 레이팅이 아닙니다. 정수로 입력하세요.</translation>
    </message>
    <message>
        <source>“%1” is not a year of birth. Give four digits.</source>
        <translation>“%1”은(는) 출생연도가 아닙니다. 네 자리로 입력하세요.</translation>
    </message>
    <message>
        <source>Name in Latin letters</source>
        <translation>영문 이름</translation>
    </message>
    <message>
        <source>Town</source>
        <translation>지역</translation>
    </message>
    <message>
        <source>Division</source>
        <translation>부문</translation>
    </message>
    <message>
        <source>“%1” is neither yes nor no.</source>
        <translation>“%1”은(는) yes도 no도 아닙니다.</translation>
    </message>
    <message>
        <source>Grade</source>
        <translation>단급</translation>
    </message>
    <message>
        <source>Reading</source>
        <translation>읽는 법(가나)</translation>
    </message>
    <message>
        <source>Member</source>
        <translation>회원</translation>
    </message>
    <message>
        <source>Contact</source>
        <translation>연락처</translation>
    </message>
    <message>
        <source>Note</source>
        <translation>메모</translation>
    </message>
    <message>
        <source>Keep as a field</source>
        <translation>항목으로 보관</translation>
    </message>
</context>
<context>
    <name>PersonMessages</name>
    <message>
        <source>The message is malformed: %1</source>
        <translation>메시지 형식이 잘못되었습니다: %1</translation>
    </message>
</context>
<context>
    <name>PersonRequests</name>
    <message>
        <source>The moves are in the event.</source>
        <translation>기보가 반영되었습니다.</translation>
    </message>
    <message>
        <source>The desk has been given two different results for this game. The director decides.</source>
        <translation>이 대국에 서로 다른 두 결과가 접수되었습니다. 진행자가 결정합니다.</translation>
    </message>
    <message>
        <source>The director has decided against this result.</source>
        <translation>진행자가 이 결과를 채택하지 않았습니다.</translation>
    </message>
    <message>
        <source>The result is in the event.</source>
        <translation>결과가 대회에 반영되었습니다.</translation>
    </message>
    <message>
        <source>The desk has the result. It counts once the director accepts it.</source>
        <translation>결과가 본부에 전달되었습니다. 진행자가 승인하면 반영됩니다.</translation>
    </message>
</context>
<context>
    <name>Pgn</name>
    <message>
        <source>A comment or a variation is opened and never closed.</source>
        <translation>주석이나 변화 수순이 닫히지 않았습니다.</translation>
    </message>
    <message>
        <source>The file ends before the moves of this game.</source>
        <translation>이 대국의 수순이 나오기 전에 파일이 끝납니다.</translation>
    </message>
    <message>
        <source>A tag is cut short. It should read [Name &quot;value&quot;].</source>
        <translation>태그가 중간에 끊겼습니다. [Name &quot;value&quot;] 형식이어야 합니다.</translation>
    </message>
    <message>
        <source>Left out the result “%1”.</source>
        <translation>“%1” 결과는 제외했습니다.</translation>
    </message>
</context>
<context>
    <name>PhoneEntries</name>
    <message>
        <source>Give the score.</source>
        <translation>점수를 입력하세요.</translation>
    </message>
    <message>
        <source>This game has no draw. Choose who wins at 32–32.</source>
        <translation>이 대국에는 무승부가 없습니다. 종료 사유에서 32–32의 승자를 고르세요.</translation>
    </message>
    <message>
        <source>The moves give %1, but the result is %2.</source>
        <translation>기보상으로는 %1이지만 결과는 %2입니다.</translation>
    </message>
    <message>
        <source>The moves are legal, but stop before the end of the game.</source>
        <translation>수순에 오류는 없지만 종국 전에 끊깁니다.</translation>
    </message>
    <message>
        <source>The moves are legal.</source>
        <translation>수순에 오류가 없습니다.</translation>
    </message>
    <message>
        <source>The moves give that score.</source>
        <translation>기보가 이 점수와 일치합니다.</translation>
    </message>
</context>
<context>
    <name>PhonesSheet</name>
    <message>
        <source>Assistants and phones</source>
        <translation>도우미와 휴대폰</translation>
    </message>
    <message>
        <source>Assistants</source>
        <translation>도우미</translation>
    </message>
    <message>
        <source>The players’ page</source>
        <translation>선수용 페이지</translation>
    </message>
    <message>
        <source>Known devices</source>
        <translation>등록된 기기</translation>
    </message>
    <message>
        <source>Players may check in and report scores</source>
        <translation>선수가 직접 출석하고 점수를 보고할 수 있음</translation>
    </message>
    <message>
        <source>A player chooses their name on their own phone. Each phone can take one name, and each name one phone. They can check in until round 1 is paired, and the desk tells you who has. A reported score counts only once you accept it.</source>
        <translation>선수가 자기 휴대폰에서 이름을 고릅니다. 휴대폰 한 대에 이름 하나, 이름 하나에 휴대폰 한 대입니다. 1라운드를 편성하기 전까지 출석할 수 있고, 누가 출석했는지 본부에 표시됩니다. 보고된 점수는 승인해야 반영됩니다.</translation>
    </message>
    <message>
        <source>Share the event to see the link.</source>
        <translation>대회를 공유하면 링크가 표시됩니다.</translation>
    </message>
    <message>
        <source>The players’ link</source>
        <translation>선수용 링크</translation>
    </message>
</context>
<context>
    <name>PinEditor</name>
    <message>
        <source>Arbiter’s PIN</source>
        <translation>심판 PIN</translation>
    </message>
    <message>
        <source>New PIN</source>
        <translation>새 PIN</translation>
    </message>
    <message>
        <source>None</source>
        <translation>없음</translation>
    </message>
    <message>
        <source>Remove the PIN</source>
        <translation>PIN 삭제</translation>
    </message>
    <message>
        <source>Set the PIN</source>
        <translation>PIN 설정</translation>
    </message>
</context>
<context>
    <name>PinPanel</name>
    <message>
        <source>Arbiter’s PIN</source>
        <translation>심판 PIN</translation>
    </message>
    <message>
        <source>PIN</source>
        <translation>PIN</translation>
    </message>
    <message>
        <source>That is not the PIN.</source>
        <translation>PIN이 틀렸습니다.</translation>
    </message>
    <message>
        <source>Unlock</source>
        <translation>해제</translation>
    </message>
</context>
<context>
    <name>PlainTranscripts</name>
    <message>
        <source>Plain transcripts hold the moves alone, with no names or results.</source>
        <translation>텍스트 기보에는 이름과 결과 없이 수순만 들어갑니다.</translation>
    </message>
    <message>
        <source>Left out “%1”, which is not moves.</source>
        <translation>“%1”은(는) 수순이 아니어서 제외했습니다.</translation>
    </message>
    <message>
        <source>Left out a game that begins from another position.</source>
        <translation>다른 국면에서 시작하는 대국을 제외했습니다.</translation>
    </message>
    <message>
        <source>It holds no game from the start of play.</source>
        <translation>처음 배치에서 시작하는 대국이 없습니다.</translation>
    </message>
    <message>
        <source>Further lines that are not moves, and are left out: %1.</source>
        <translation>수순이 아니어서 제외한 그 밖의 줄: %1.</translation>
    </message>
</context>
<context>
    <name>PlayerCommands</name>
    <message>
        <source>new to the federation</source>
        <translation>연맹 신규 선수</translation>
    </message>
    <message>
        <source>Added %1</source>
        <translation>%1 선수를 추가했습니다</translation>
    </message>
    <message>
        <source>Number %1 is also on line %2.</source>
        <translation>%1번은 %2행에도 있습니다.</translation>
    </message>
    <message>
        <source>Changed the details of %1</source>
        <translation>%1 선수의 정보를 변경했습니다</translation>
    </message>
    <message>
        <source>Removed %1</source>
        <translation>%1 선수를 삭제했습니다</translation>
    </message>
    <message>
        <source>Checked in %1</source>
        <translation>%1 선수를 출석 처리했습니다</translation>
    </message>
    <message>
        <source>%1 is not checked in</source>
        <translation>%1 선수는 미출석입니다</translation>
    </message>
    <message>
        <source>%1 skips round %2</source>
        <translation>%1 선수는 %2라운드에 결장합니다</translation>
    </message>
    <message>
        <source>%1 plays round %2</source>
        <translation>%1 선수는 %2라운드에 출전합니다</translation>
    </message>
    <message>
        <source>%1 withdraws from round %2 on</source>
        <translation>%1 선수는 %2라운드부터 중도 포기합니다</translation>
    </message>
    <message>
        <source>%1; table %2: %3</source>
        <translation>%1. 테이블 %2: %3</translation>
    </message>
    <message>
        <source>%1 is back in the event</source>
        <translation>%1 선수가 대회에 복귀했습니다</translation>
    </message>
    <message>
        <source>%1 plays at table %2</source>
        <translation>%1 선수는 %2번 테이블에서 둡니다</translation>
    </message>
    <message>
        <source>%1 plays at any table</source>
        <translation>%1 선수의 테이블 고정을 풀었습니다</translation>
    </message>
    <message>
        <source>%1 and %2 are kept apart where possible</source>
        <translation>%1, %2 선수는 되도록 만나지 않게 합니다</translation>
    </message>
    <message>
        <source>%1 and %2 may meet</source>
        <translation>%1, %2 선수는 만날 수 있습니다</translation>
    </message>
    <message>
        <source>, </source>
        <translation>, </translation>
    </message>
    <message>
        <source>member</source>
        <translation>회원</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>Added %1. To give them a team, choose Edit</source>
        <translation>%1 선수를 추가했습니다. 팀은 편집에서 입력하세요</translation>
    </message>
</context>
<context>
    <name>PlayerListings</name>
    <message>
        <source>In play</source>
        <translation>진행 중</translation>
    </message>
    <message>
        <source>%1: wait for the director to give you a table</source>
        <translation>%1: 테이블이 정해질 때까지 기다려 주세요</translation>
    </message>
    <message>
        <source>%1: your opponent is not known yet</source>
        <translation>%1: 상대가 아직 정해지지 않았습니다</translation>
    </message>
    <message>
        <source>Not in the finals</source>
        <translation>결선에 진출하지 않았습니다</translation>
    </message>
    <message>
        <source>No more games</source>
        <translation>모든 대국 종료</translation>
    </message>
    <message>
        <source>No game just now</source>
        <translation>지금은 대국이 없습니다</translation>
    </message>
    <message>
        <source>Bye: no game this round</source>
        <translation>부전승: 이번 라운드는 대국 없음</translation>
    </message>
    <message>
        <source>Moved to another division</source>
        <translation>다른 부문으로 이동</translation>
    </message>
    <message>
        <source>Withdrawn</source>
        <translation>중도 포기</translation>
    </message>
    <message>
        <source>Not checked in: please go to the desk</source>
        <translation>미출석: 본부로 와 주세요</translation>
    </message>
    <message>
        <source>Sits this round out</source>
        <translation>이번 라운드 불참</translation>
    </message>
    <message>
        <source>Not paired in this round: please ask at the desk</source>
        <translation>이번 라운드 대진에 없습니다: 본부에 문의하세요</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>Game by game</source>
        <translation>대국별 성적</translation>
    </message>
    <message>
        <source>Round</source>
        <translation>라운드</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>결과</translation>
    </message>
</context>
<context>
    <name>PlayerNames</name>
    <message>
        <source>rated %1</source>
        <translation>레이팅 %1</translation>
    </message>
    <message>
        <source>born %1</source>
        <translation>%1년생</translation>
    </message>
</context>
<context>
    <name>PlayerPlate</name>
    <message>
        <source>Points</source>
        <translation>승점</translation>
    </message>
</context>
<context>
    <name>PlayerReports</name>
    <message>
        <source>Where the discs and the time went</source>
        <translation>돌 손해와 시간 사용</translation>
    </message>
    <message>
        <source>Round</source>
        <translation>라운드</translation>
    </message>
    <message>
        <source>Costliest move</source>
        <translation>가장 큰 손해</translation>
    </message>
    <message>
        <source>From move %1</source>
        <translation>%1수부터</translation>
    </message>
    <message>
        <source>Moves %1–%2</source>
        <translation>%1~%2수</translation>
    </message>
    <message>
        <source>Discs of margin lost against best play, and the time used. ≈ marks an estimate.</source>
        <translation>최선수와 비교한 돌 손해와 사용한 시간입니다. ≈는 추정입니다.</translation>
    </message>
</context>
<context>
    <name>PlayerRow</name>
    <message>
        <source>%1 is here</source>
        <translation>%1 선수 출석</translation>
    </message>
    <message>
        <source>Play round %1</source>
        <translation>%1라운드 출전</translation>
    </message>
    <message>
        <source>Skip round %1</source>
        <translation>%1라운드 결장</translation>
    </message>
    <message>
        <source>Bring back</source>
        <translation>복귀</translation>
    </message>
    <message>
        <source>Withdraw</source>
        <translation>중도 포기</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>삭제</translation>
    </message>
    <message>
        <source>Edit</source>
        <translation>수정</translation>
    </message>
    <message>
        <source>%1 has paid</source>
        <translation>%1 완납</translation>
    </message>
</context>
<context>
    <name>PlayerSearchField</name>
    <message>
        <source>Add or find a player</source>
        <translation>선수 추가 또는 찾기</translation>
    </message>
    <message>
        <source>Type a name or a federation number, then Enter</source>
        <translation>이름이나 회원번호 입력 후 Enter</translation>
    </message>
    <message>
        <source>Type a name, then Enter</source>
        <translation>이름 입력 후 Enter</translation>
    </message>
</context>
<context>
    <name>PlayerSheet</name>
    <message>
        <source>Kept apart from</source>
        <translation>대진 회피 선수</translation>
    </message>
    <message>
        <source>Add or remove a player</source>
        <translation>선수 추가 또는 제외</translation>
    </message>
    <message>
        <source>Skips round</source>
        <translation>결장 라운드</translation>
    </message>
    <message>
        <source>Skips round %1</source>
        <translation>%1라운드 결장</translation>
    </message>
    <message>
        <source>Bring back</source>
        <translation>복귀</translation>
    </message>
    <message>
        <source>Withdraw</source>
        <translation>중도 포기</translation>
    </message>
    <message>
        <source>Remove from the event</source>
        <translation>대회에서 삭제</translation>
    </message>
    <message>
        <source>Each change is saved as you leave its field.</source>
        <translation>입력란을 벗어나면 바로 저장됩니다.</translation>
    </message>
    <message>
        <source>New to the federation: the number is not on its list yet</source>
        <translation>연맹 신규 선수: 번호가 아직 명단에 없음</translation>
    </message>
    <message>
        <source>Move to</source>
        <translation>부문 옮기기</translation>
    </message>
    <message>
        <source>Also enter in</source>
        <translation>다른 부문에도 등록</translation>
    </message>
    <message>
        <source>Also plays in %1</source>
        <translation>%1에도 출전</translation>
    </message>
    <message>
        <source>Only for the desk</source>
        <translation>접수용(비공개)</translation>
    </message>
    <message>
        <source>Member</source>
        <translation>회원</translation>
    </message>
    <message>
        <source>Only initials on the internet</source>
        <translation>인터넷에서는 이니셜만</translation>
    </message>
</context>
<context>
    <name>PlayersView</name>
    <message>
        <source>From the roster…</source>
        <translation>지난 참가자 명부…</translation>
    </message>
    <message>
        <source>Update the federation’s list…</source>
        <translation>연맹 명단 갱신…</translation>
    </message>
    <message>
        <source>Load the federation’s list…</source>
        <translation>연맹 명단 불러오기…</translation>
    </message>
    <message>
        <source>No players yet</source>
        <translation>아직 선수가 없습니다</translation>
    </message>
    <message>
        <source>Type each name above and press Enter, paste cells from a spreadsheet, or drop an Excel or CSV file here. With the federation’s list (joueurs.txt) loaded, a few letters find a player with their number and rating.</source>
        <translation>위에 이름을 입력하고 Enter를 누르거나, 스프레드시트의 셀을 붙여넣거나, Excel 또는 CSV 파일을 여기에 놓으세요. 연맹 명단(joueurs.txt)을 불러오면 몇 글자만으로 선수와 번호, 레이팅을 찾을 수 있습니다.</translation>
    </message>
    <message>
        <source>Here</source>
        <translation>출석</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>이름</translation>
    </message>
    <message>
        <source>Number</source>
        <translation>번호</translation>
    </message>
    <message>
        <source>Rating</source>
        <translation>레이팅</translation>
    </message>
    <message>
        <source>Country, club</source>
        <translation>국가, 클럽</translation>
    </message>
    <message>
        <source>Check in everyone</source>
        <translation>전원 출석</translation>
    </message>
    <message>
        <source>Numbers in italics are provisional</source>
        <translation>기울임꼴 번호는 임시 번호입니다</translation>
    </message>
    <message>
        <source>Division</source>
        <translation>부문</translation>
    </message>
    <message>
        <source>Status, tags</source>
        <translation>상태, 태그</translation>
    </message>
    <message>
        <source>Show</source>
        <translation>표시</translation>
    </message>
    <message>
        <source>Check in those listed</source>
        <translation>표시된 선수 출석</translation>
    </message>
    <message>
        <source>Space checks in · S skips a round · Delete withdraws · Ctrl or Shift selects several</source>
        <translation>Space: 출석 · S: 결장 · Delete: 중도 포기 · Ctrl, Shift: 여러 명 선택</translation>
    </message>
    <message>
        <source>Import sign-ups…</source>
        <translation>신청서 가져오기…</translation>
    </message>
    <message>
        <source>Grade</source>
        <translation>단급</translation>
    </message>
    <message>
        <source>Fee</source>
        <translation>참가비</translation>
    </message>
    <message>
        <source>Settled (F4)</source>
        <translation>정산 완료(F4)</translation>
    </message>
    <message>
        <source>Fees…</source>
        <translation>참가비…</translation>
    </message>
    <message>
        <source>Space checks in · P marks as paid</source>
        <translation>스페이스: 출석 · P: 완납</translation>
    </message>
</context>
<context>
    <name>PositionList</name>
    <message>
        <source>%1 has “%2”, but a square is X, O or -.</source>
        <translation>%1에 “%2”이(가) 있습니다. 칸은 X, O, - 중 하나여야 합니다.</translation>
    </message>
    <message>
        <source>The side to move is X or O, not “%1”.</source>
        <translation>둘 차례는 “%1”이(가) 아니라 X 또는 O입니다.</translation>
    </message>
    <message>
        <source>One of the four centre squares is empty.</source>
        <translation>중앙 네 칸 중 빈칸이 있습니다.</translation>
    </message>
    <message>
        <source>This position has %1 empty squares. The most that can be solved is %2.</source>
        <translation>이 국면은 빈칸이 %1개입니다. 완전 탐색은 %2개까지 가능합니다.</translation>
    </message>
    <message>
        <source>The file has no positions.</source>
        <translation>파일에 국면이 없습니다.</translation>
    </message>
    <message>
        <source>A position has 65 signs: 64 squares, and the side to move. This has %1.</source>
        <translation>국면은 65자(64칸과 둘 차례)로 적지만, 이 줄은 %1자입니다.</translation>
    </message>
</context>
<context>
    <name>PracticeEvent</name>
    <message>
        <source>Practice event</source>
        <translation>연습 대회</translation>
    </message>
</context>
<context>
    <name>PrintSheet</name>
    <message>
        <source>Print, or save as PDF</source>
        <translation>인쇄 또는 PDF 저장</translation>
    </message>
    <message>
        <source>Table cards</source>
        <translation>테이블 카드</translation>
    </message>
    <message>
        <source>The page as it will be printed</source>
        <translation>인쇄 미리 보기</translation>
    </message>
    <message>
        <source>Round</source>
        <translation>라운드</translation>
    </message>
    <message>
        <source>A4</source>
        <translation>A4</translation>
    </message>
    <message>
        <source>Letter</source>
        <translation>레터</translation>
    </message>
    <message>
        <source>Previous page</source>
        <translation>이전 페이지</translation>
    </message>
    <message>
        <source>Page %1 of %2</source>
        <translation>%1/%2페이지</translation>
    </message>
    <message>
        <source>Next page</source>
        <translation>다음 페이지</translation>
    </message>
    <message>
        <source>This computer has no printer set up. Save a PDF and print it elsewhere.</source>
        <translation>이 컴퓨터에는 설정된 프린터가 없습니다. PDF로 저장해 다른 곳에서 인쇄하세요.</translation>
    </message>
    <message>
        <source>Printer</source>
        <translation>프린터</translation>
    </message>
    <message>
        <source>Copies</source>
        <translation>매수</translation>
    </message>
    <message>
        <source>Print</source>
        <translation>인쇄</translation>
    </message>
    <message>
        <source>Replace the PDF</source>
        <translation>PDF 덮어쓰기</translation>
    </message>
    <message>
        <source>Save as PDF</source>
        <translation>PDF로 저장</translation>
    </message>
</context>
<context>
    <name>Printout</name>
    <message>
        <source>List of players</source>
        <translation>선수 명단</translation>
    </message>
    <message>
        <source>Pairings by table</source>
        <translation>테이블순 대진</translation>
    </message>
    <message>
        <source>Pairings by name</source>
        <translation>이름순 대진</translation>
    </message>
    <message>
        <source>Score slips</source>
        <translation>결과지</translation>
    </message>
    <message>
        <source>Blank transcript sheets</source>
        <translation>빈 기보 용지</translation>
    </message>
    <message>
        <source>Filled transcript sheets</source>
        <translation>수순이 적힌 기보 용지</translation>
    </message>
    <message>
        <source>Standings</source>
        <translation>순위</translation>
    </message>
    <message>
        <source>Crosstable</source>
        <translation>전적표</translation>
    </message>
    <message>
        <source>Results of all rounds</source>
        <translation>전체 라운드 결과</translation>
    </message>
    <message>
        <source>Bracket and final ranking</source>
        <translation>결선 대진표와 최종 순위</translation>
    </message>
    <message>
        <source>Prize list</source>
        <translation>수상자 명단</translation>
    </message>
    <message>
        <source>Round %1 is not published.</source>
        <translation>%1라운드는 확정되지 않았습니다.</translation>
    </message>
    <message>
        <source>%1: there is nothing to print yet.</source>
        <translation>%1: 아직 인쇄할 내용이 없습니다.</translation>
    </message>
    <message>
        <source>Page %1 of %2</source>
        <translation>%1/%2페이지</translation>
    </message>
    <message>
        <source>The PDF could not be made.</source>
        <translation>PDF를 만들지 못했습니다.</translation>
    </message>
    <message>
        <source>Nobody has earned a promotion, so there is no certificate to print.</source>
        <translation>승단·승급한 선수가 없어 인쇄할 인증서가 없습니다.</translation>
    </message>
    <message>
        <source>Prize certificates</source>
        <translation>상장</translation>
    </message>
    <message>
        <source>Promotion certificates</source>
        <translation>인증서(승단·승급)</translation>
    </message>
    <message>
        <source>Name cards</source>
        <translation>명찰</translation>
    </message>
    <message>
        <source>Players’ cards</source>
        <translation>대국 카드</translation>
    </message>
    <message>
        <source>No game has been reviewed yet. Review the games first.</source>
        <translation>아직 분석한 대국이 없습니다. 먼저 대국을 분석하세요.</translation>
    </message>
    <message>
        <source>Players’ reports</source>
        <translation>선수별 분석 보고서</translation>
    </message>
</context>
<context>
    <name>PrizeList</name>
    <message>
        <source>Overall</source>
        <translation>종합</translation>
    </message>
    <message>
        <source>Women’s title</source>
        <translation>여성 타이틀</translation>
    </message>
    <message>
        <source>Youth title</source>
        <translation>청소년 타이틀</translation>
    </message>
    <message>
        <source>Teams</source>
        <translation>팀</translation>
    </message>
    <message>
        <source>Provisional: there are games still to play.</source>
        <translation>잠정 결과: 아직 남은 대국이 있습니다.</translation>
    </message>
    <message>
        <source>Level: lots decided</source>
        <translation>동률이라 추첨으로 결정</translation>
    </message>
    <message>
        <source>This goes by the main stage alone. The finals came from a rating file, and their games do not show who won.</source>
        <translation>예선만 반영한 순위입니다. 결선은 레이팅 파일에서 가져왔으며, 대국만으로는 우승자를 알 수 없습니다.</translation>
    </message>
    <message>
        <source>Individual results</source>
        <translation>개인상</translation>
    </message>
</context>
<context>
    <name>PrizesView</name>
    <message>
        <source>Prize list</source>
        <translation>수상자 명단</translation>
    </message>
    <message>
        <source>No prizes yet</source>
        <translation>아직 수상자가 없습니다</translation>
    </message>
    <message>
        <source>The list follows the ranking from round 1 on.</source>
        <translation>명단은 1라운드부터 순위에 따라 갱신됩니다.</translation>
    </message>
    <message>
        <source>Categories</source>
        <translation>시상 구분</translation>
    </message>
    <message>
        <source>No categories</source>
        <translation>시상 구분 없음</translation>
    </message>
    <message>
        <source>Up</source>
        <translation>위로</translation>
    </message>
    <message>
        <source>Edit</source>
        <translation>수정</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>삭제</translation>
    </message>
    <message>
        <source>The women’s and youth titles and the team prizes stand apart from the categories.</source>
        <translation>여성·청소년 타이틀과 팀 시상은 시상 구분과 별개입니다.</translation>
    </message>
    <message>
        <source>Add a category</source>
        <translation>시상 구분 추가</translation>
    </message>
    <message>
        <source>Add prizes by age, gender, rating, grade or tag. A player may be in several.</source>
        <translation>나이, 성별, 레이팅, 단급, 태그별로 시상을 추가하세요. 한 선수가 여러 시상 구분에 속할 수 있습니다.</translation>
    </message>
    <message>
        <source>Promotions</source>
        <translation>승단·승급</translation>
    </message>
    <message>
        <source>State the promotions…</source>
        <translation>기준 정하기…</translation>
    </message>
    <message>
        <source>Grades for a place or for a number of wins.</source>
        <translation>순위나 승수에 따라 단급을 줍니다.</translation>
    </message>
</context>
<context>
    <name>Progress</name>
    <message>
        <source>Searching %1 of %2; Ctrl+C cancels</source>
        <translation>%1/%2 탐색 중. 취소하려면 Ctrl+C</translation>
    </message>
</context>
<context>
    <name>ProjectorControls</name>
    <message>
        <source>Next</source>
        <translation>다음</translation>
    </message>
    <message>
        <source>On the projector: %1</source>
        <translation>프로젝터 화면: %1</translation>
    </message>
    <message>
        <source>Previous</source>
        <translation>이전</translation>
    </message>
    <message>
        <source>Held</source>
        <translation>고정됨</translation>
    </message>
    <message>
        <source>Hold</source>
        <translation>고정</translation>
    </message>
    <message>
        <source>Switch off</source>
        <translation>끄기</translation>
    </message>
    <message>
        <source>What the projector shows</source>
        <translation>프로젝터에 표시할 내용</translation>
    </message>
    <message>
        <source>Division</source>
        <translation>부문</translation>
    </message>
    <message>
        <source>Featured board</source>
        <translation>주요 대국</translation>
    </message>
    <message>
        <source>Screen</source>
        <translation>표시할 화면</translation>
    </message>
</context>
<context>
    <name>ProjectorWindow</name>
    <message>
        <source>Projector – Outflank</source>
        <translation>프로젝터 – Outflank</translation>
    </message>
    <message>
        <source>On your phone: %1</source>
        <translation>휴대폰으로 보기: %1</translation>
    </message>
</context>
<context>
    <name>PromotionText</name>
    <message>
        <source>Place %1 or better: %2</source>
        <translation>%1위 이내: %2</translation>
    </message>
    <message>
        <source>Wins, %1 or more: %2</source>
        <translation>%1승 이상: %2</translation>
    </message>
    <message>
        <source>Japan’s limits</source>
        <translation>일본식 제한</translation>
    </message>
    <message>
        <source>at most %1</source>
        <translation>상한 %1</translation>
    </message>
    <message>
        <source>no grade</source>
        <translation>무급</translation>
    </message>
    <message>
        <source>stays %1</source>
        <translation>%1 유지</translation>
    </message>
    <message>
        <source>Place %1</source>
        <translation>%1위</translation>
    </message>
    <message>
        <source>Wins: %1</source>
        <translation>%1승</translation>
    </message>
    <message>
        <source>%1. Not %2, which is above the event’s ceiling.</source>
        <translation>%1. %2 불가: 대회 상한을 넘습니다.</translation>
    </message>
    <message>
        <source>%1. Not %2: a player rises two steps at most, or to 1 dan.</source>
        <translation>%1. %2 불가: 두 단계 또는 1단까지만 오릅니다.</translation>
    </message>
    <message>
        <source>%1. Not %2: a dan needs an event of five games.</source>
        <translation>%1. %2 불가: 단은 5국 이상인 대회에서만 받습니다.</translation>
    </message>
</context>
<context>
    <name>PromotionsSheet</name>
    <message>
        <source>Promotions</source>
        <translation>승단·승급</translation>
    </message>
    <message>
        <source>A player earns the highest grade whose condition they meet. A promotion never lowers a grade. Wins are those before the finals, and a bye is one.</source>
        <translation>조건을 채운 단급 중 가장 높은 것을 받습니다. 단급이 내려가는 일은 없습니다. 승수는 결선 전까지 세며 부전승도 포함합니다.</translation>
    </message>
    <message>
        <source>Wins, at least</source>
        <translation>승수(이상)</translation>
    </message>
    <message>
        <source>Down to place</source>
        <translation>순위(이내)</translation>
    </message>
    <message>
        <source>Grade</source>
        <translation>단급</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>삭제</translation>
    </message>
    <message>
        <source>Add one by place</source>
        <translation>순위 기준 추가</translation>
    </message>
    <message>
        <source>Add one by wins</source>
        <translation>승수 기준 추가</translation>
    </message>
    <message>
        <source>Ceiling</source>
        <translation>상한</translation>
    </message>
    <message>
        <source>Japan’s limits</source>
        <translation>일본식 제한</translation>
    </message>
    <message>
        <source>Japan’s limits: a dan needs an event of five games, and a player rises two steps at most, but may always reach 1 dan. The usual ceiling is 4 dan at a national qualifier, 3 at a block event and 2 at a branch event.</source>
        <translation>일본식 제한: 단은 5국 이상인 대회에서만 받고 두 단계까지만 오르되, 1단까지는 한 번에 오를 수 있습니다. 상한은 보통 전국 예선 4단, 블록 대회 3단, 지부 대회 2단입니다.</translation>
    </message>
</context>
<context>
    <name>PublishSheet</name>
    <message>
        <source>Publish on the internet</source>
        <translation>인터넷에 공개</translation>
    </message>
    <message>
        <source>1. What readers see</source>
        <translation>1. 공개할 내용</translation>
    </message>
    <message>
        <source>Pairings, results, standings, prizes, live boards and games, with names, clubs, grades and ratings. Never a year of birth, a contact, a fee or a note.</source>
        <translation>대진, 결과, 순위, 입상자, 실시간 중계, 기보를 이름, 소속, 단급, 레이팅과 함께 공개합니다. 출생 연도, 연락처, 참가비, 메모는 공개되지 않습니다.</translation>
    </message>
    <message>
        <source>For one player, such as a child: open them on the Players page, and tick “Only initials on the internet”.</source>
        <translation>어린이 등 한 명만 해당하면 ‘선수’ 페이지에서 그 선수를 열고 ‘인터넷에서는 이니셜만’을 선택하세요.</translation>
    </message>
    <message>
        <source>Making the preview…</source>
        <translation>미리보기 만드는 중…</translation>
    </message>
    <message>
        <source>Preview in the browser</source>
        <translation>브라우저에서 미리보기</translation>
    </message>
    <message>
        <source>2. Where it goes</source>
        <translation>2. 공개할 곳</translation>
    </message>
    <message>
        <source>It matches: trust this server</source>
        <translation>일치함: 이 서버 신뢰</translation>
    </message>
    <message>
        <source>Stop publishing</source>
        <translation>업데이트 중지</translation>
    </message>
    <message>
        <source>Start publishing</source>
        <translation>공개 시작</translation>
    </message>
    <message>
        <source>Leave it off</source>
        <translation>중지한 채로 두기</translation>
    </message>
</context>
<context>
    <name>Publishing</name>
    <message>
        <source>%1 Outflank keeps trying.</source>
        <translation>%1 계속 다시 시도합니다.</translation>
    </message>
    <message>
        <source>%1 Publishing has stopped. The password goes in OUTFLANK_PUBLISH_PASSWORD, and a key file in --publish-key.</source>
        <translation>%1 공개를 중지했습니다. 비밀번호는 OUTFLANK_PUBLISH_PASSWORD로, 키 파일은 --publish-key로 지정합니다.</translation>
    </message>
    <message>
        <source>%1 Publishing has stopped. If it is right, give it with --publish-host-key.</source>
        <translation>%1 공개를 중지했습니다. 맞으면 --publish-host-key로 지정하세요.</translation>
    </message>
    <message>
        <source>%1 Publishing has stopped.</source>
        <translation>%1 공개를 중지했습니다.</translation>
    </message>
    <message>
        <source>The site at %1 is up to date.</source>
        <translation>%1의 사이트는 최신 상태입니다.</translation>
    </message>
    <message>
        <source>The site at %1 lacks the last changes.</source>
        <translation>%1의 사이트에 마지막 변경이 반영되지 않았습니다.</translation>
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
        <translation>파일 ▾</translation>
    </message>
    <message>
        <source>Players</source>
        <translation>선수</translation>
    </message>
    <message>
        <source>Rounds</source>
        <translation>라운드</translation>
    </message>
    <message>
        <source>Standings</source>
        <translation>순위</translation>
    </message>
    <message>
        <source>Finals</source>
        <translation>결선</translation>
    </message>
    <message>
        <source>Hall</source>
        <translation>대회장</translation>
    </message>
    <message>
        <source>Prizes</source>
        <translation>시상</translation>
    </message>
    <message>
        <source>Journal</source>
        <translation>변경 이력</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>설정</translation>
    </message>
    <message>
        <source>Keys</source>
        <translation>단축키</translation>
    </message>
    <message>
        <source>The season</source>
        <translation>시즌</translation>
    </message>
    <message>
        <source>Close event</source>
        <translation>대회 닫기</translation>
    </message>
    <message>
        <source>Divisions…</source>
        <translation>부문…</translation>
    </message>
    <message>
        <source>Publish…</source>
        <translation>인터넷 공개…</translation>
    </message>
    <message>
        <source>Review</source>
        <translation>분석</translation>
    </message>
</context>
<context>
    <name>RatingChecks</name>
    <message>
        <source>provisional number</source>
        <translation>임시 번호</translation>
    </message>
    <message>
        <source>no Latin spelling</source>
        <translation>로마자 표기 없음</translation>
    </message>
    <message>
        <source>no country</source>
        <translation>국가 없음</translation>
    </message>
    <message>
        <source>no ISO country code</source>
        <translation>ISO 국가 코드 없음</translation>
    </message>
    <message>
        <source>The federation would reject %1 (number %2): %3.</source>
        <translation>%1 선수(%2번)는 연맹에서 반려됩니다: %3.</translation>
    </message>
    <message>
        <source>, </source>
        <translation>, </translation>
    </message>
    <message>
        <source>%1 is written with the family name “%2”.</source>
        <translation>%1 선수의 성은 다음과 같이 적습니다: “%2”.</translation>
    </message>
    <message>
        <source>This is a practice event. Do not send it to the federation.</source>
        <translation>연습 대회입니다. 연맹에 보내지 마세요.</translation>
    </message>
    <message>
        <source>The event is not over. Only the games that have a result are written.</source>
        <translation>대회가 끝나지 않았습니다. 결과가 있는 대국만 저장합니다.</translation>
    </message>
    <message>
        <source>date</source>
        <translation>날짜</translation>
    </message>
    <message>
        <source>country</source>
        <translation>국가</translation>
    </message>
    <message>
        <source>sender</source>
        <translation>보낸 이</translation>
    </message>
    <message>
        <source>Not given, and written as “??”: %1.</source>
        <translation>입력하지 않아 “??”로 적는 항목: %1.</translation>
    </message>
    <message>
        <source>The numbers run from %1 to %2. Check that they are the federation’s, and not the entry list’s own.</source>
        <translation>번호가 %1부터 %2까지 이어집니다. 명단의 일련번호가 아니라 연맹 번호인지 확인하세요.</translation>
    </message>
</context>
<context>
    <name>RatingCommands</name>
    <message>
        <source>Changed the details of %1 players</source>
        <translation>선수 %1명의 정보를 변경했습니다</translation>
    </message>
    <message>
        <source>; </source>
        <translation>; </translation>
    </message>
    <message>
        <source>, </source>
        <translation>, </translation>
    </message>
</context>
<context>
    <name>RatingFile</name>
    <message>
        <source>This round is not counted in the table, as line %1 began the finals.</source>
        <translation>%1행에서 결선이 시작되었으므로 이 라운드는 순위표에 반영하지 않습니다.</translation>
    </message>
    <message>
        <source>Left out a player who has no number.</source>
        <translation>번호가 없는 선수를 제외했습니다.</translation>
    </message>
    <message>
        <source>“%1” is not a whole game.</source>
        <translation>“%1”은(는) 완전한 대국 정보가 아닙니다.</translation>
    </message>
    <message>
        <source>Left out “%1”, which is not a game.</source>
        <translation>“%1”은(는) 대국이 아니어서 제외했습니다.</translation>
    </message>
    <message>
        <source>Left out a game that does not have two known players.</source>
        <translation>두 선수를 모두 확인할 수 없는 대국을 제외했습니다.</translation>
    </message>
    <message>
        <source>Kept the winner but not the discs, which are more than 64.</source>
        <translation>돌 수가 64개를 넘어 돌 수는 빼고 승자만 반영했습니다.</translation>
    </message>
    <message>
        <source>Left out a second line for player %1.</source>
        <translation>%1번 선수의 중복된 줄을 제외했습니다.</translation>
    </message>
    <message>
        <source>An event has at most %1 rounds.</source>
        <translation>한 대회는 최대 %1라운드입니다.</translation>
    </message>
    <message>
        <source>Round %1 holds a player twice, so this game went into round %2.</source>
        <translation>%1라운드에 같은 선수가 두 번 나와 이 대국은 %2라운드에 넣었습니다.</translation>
    </message>
    <message>
        <source>Games with no round mark went into the first round in which both players are free.</source>
        <translation>라운드 표시가 없는 대국은 두 선수 모두 대국이 없는 첫 라운드에 넣었습니다.</translation>
    </message>
    <message>
        <source>Player %1 is listed with %2 points, but the main stage’s games give %3.</source>
        <translation>%1번 선수의 승점은 %2점으로 적혀 있지만 예선 대국으로 계산하면 %3점입니다.</translation>
    </message>
    <message>
        <source>The rating file has no games.</source>
        <translation>레이팅 파일에 대국이 없습니다.</translation>
    </message>
    <message>
        <source>An event holds at most %1 players.</source>
        <translation>한 대회의 선수는 최대 %1명입니다.</translation>
    </message>
    <message>
        <source>%1 is left out: a rating file has no sign for a double loss.</source>
        <translation>%1: 레이팅 파일에는 양자패 표기가 없어 제외합니다.</translation>
    </message>
    <message>
        <source>No game has been played, so there is nothing to rate.</source>
        <translation>치른 대국이 없어 레이팅에 반영할 것이 없습니다.</translation>
    </message>
    <message>
        <source>A rating file has at most %1 comments.</source>
        <translation>레이팅 파일의 주석은 최대 %1줄입니다.</translation>
    </message>
    <message>
        <source>Left out “%1”, which does not fit this event.</source>
        <translation>“%1”은(는) 이 대회와 맞지 않아 제외했습니다.</translation>
    </message>
    <message>
        <source>Only the leaders play after round %1, so their games are taken as finals.</source>
        <translation>%1라운드 뒤에는 상위권만 대국하므로 결선으로 처리합니다.</translation>
    </message>
    <message>
        <source>The federation reads only Latin letters, so “%1” is written as “%2”.</source>
        <translation>연맹은 로마자만 읽을 수 있어 “%1” 대신 “%2” 표기를 씁니다.</translation>
    </message>
</context>
<context>
    <name>RatingFormView</name>
    <message>
        <source>Give %2 to the %1 with no country</source>
        <translation>국가 없는 %1명에게 %2 지정</translation>
    </message>
    <message>
        <source>Player</source>
        <translation>선수</translation>
    </message>
    <message>
        <source>Family name, Latin</source>
        <translation>성(로마자)</translation>
    </message>
    <message>
        <source>Given name</source>
        <translation>이름</translation>
    </message>
    <message>
        <source>Country</source>
        <translation>국가</translation>
    </message>
    <message>
        <source>Number</source>
        <translation>번호</translation>
    </message>
    <message>
        <source>✓ ready</source>
        <translation>✓ 완료</translation>
    </message>
    <message>
        <source>Family name of %1</source>
        <translation>%1 선수의 성</translation>
    </message>
    <message>
        <source>Given name of %1</source>
        <translation>%1 선수의 이름(성 제외)</translation>
    </message>
    <message>
        <source>Country of %1</source>
        <translation>%1 선수의 국가</translation>
    </message>
    <message>
        <source>Number of %1</source>
        <translation>%1 선수의 번호</translation>
    </message>
    <message>
        <source>New player</source>
        <translation>신규 선수</translation>
    </message>
    <message>
        <source>Load the list…</source>
        <translation>명단 불러오기…</translation>
    </message>
    <message>
        <source>Accept the offered numbers</source>
        <translation>제안된 번호 모두 사용</translation>
    </message>
    <message>
        <source>Family names that are a guess: %1. If one is the wrong way round, press F2 in its row or click ⇄.</source>
        <translation>성을 추측한 선수: %1명. 성과 이름이 바뀌었으면 그 줄에서 F2를 누르거나 ⇄를 클릭하세요.</translation>
    </message>
    <message>
        <source>They are right</source>
        <translation>모두 맞음</translation>
    </message>
    <message>
        <source>family name guessed</source>
        <translation>성은 추측</translation>
    </message>
    <message>
        <source>Turn the name of %1</source>
        <translation>%1의 성과 이름 바꾸기</translation>
    </message>
    <message>
        <source>Latin spellings that are proposed: %1. Type over any that the player spells otherwise.</source>
        <translation>제안된 로마자 표기: %1명. 본인의 표기와 다르면 고쳐 쓰세요.</translation>
    </message>
    <message>
        <source>Accept the spellings</source>
        <translation>표기 모두 적용</translation>
    </message>
    <message>
        <source>Accept the spelling</source>
        <translation>이 표기 적용</translation>
    </message>
</context>
<context>
    <name>Refused</name>
    <message>
        <source>A division needs a name.</source>
        <translation>부문 이름을 입력하세요.</translation>
    </message>
    <message>
        <source>A division’s name has at most %1 characters.</source>
        <translation>부문 이름은 최대 %1자입니다.</translation>
    </message>
    <message>
        <source>There is a division “%1” already.</source>
        <translation>“%1” 부문은 이미 있습니다.</translation>
    </message>
    <message>
        <source>An event has at most %1 divisions.</source>
        <translation>한 대회의 부문은 최대 %1개입니다.</translation>
    </message>
    <message>
        <source>An event needs at least one division.</source>
        <translation>대회에는 부문이 하나 이상 있어야 합니다.</translation>
    </message>
    <message>
        <source>That division is no longer in the event.</source>
        <translation>그 부문은 이제 대회에 없습니다.</translation>
    </message>
    <message>
        <source>%1 has begun. Take its rounds back first.</source>
        <translation>%1 부문은 이미 시작했습니다. 먼저 라운드를 철회하세요.</translation>
    </message>
    <message>
        <source>%1 is finished and locked. Reopen it to change anything.</source>
        <translation>%1 부문은 종료되어 잠겼습니다. 변경하려면 다시 여세요.</translation>
    </message>
    <message>
        <source>The event is finished and locked. Reopen it to change anything.</source>
        <translation>대회가 종료되어 잠겼습니다. 변경하려면 대회를 다시 여세요.</translation>
    </message>
    <message>
        <source>Choose another division of this event.</source>
        <translation>이 대회의 다른 부문을 고르세요.</translation>
    </message>
    <message>
        <source>%1 plays in %2 already.</source>
        <translation>%1 선수는 이미 %2에 출전하고 있습니다.</translation>
    </message>
    <message>
        <source>They are in that division already.</source>
        <translation>이미 그 부문에 있습니다.</translation>
    </message>
    <message>
        <source>%1 may still play in the finals of %2. Withdraw them there first, or let them play in both.</source>
        <translation>%1 선수는 아직 %2 결선에 나갈 수 있습니다. 먼저 그 부문에서 중도 포기 처리하거나 두 부문에 모두 등록하세요.</translation>
    </message>
    <message>
        <source>Table %1 belongs to another division.</source>
        <translation>%1번 테이블은 다른 부문이 쓰고 있습니다.</translation>
    </message>
    <message>
        <source>“%1” is part of this event already.</source>
        <translation>“%1”은(는) 이미 이 대회에 들어 있습니다.</translation>
    </message>
    <message>
        <source>A practice event and a real one cannot be joined.</source>
        <translation>연습 대회와 실제 대회는 합칠 수 없습니다.</translation>
    </message>
    <message>
        <source>Joining would change the finals, the teams or the prizes of %1. Give both events the same date, and those who are in both the same details.</source>
        <translation>합치면 %1의 결선, 팀 순위 또는 시상이 달라집니다. 두 대회의 날짜와, 두 대회에 모두 나온 선수의 정보를 같게 하세요.</translation>
    </message>
    <message>
        <source>A Swiss for those who are out can be made once, when the groups are over and at least two are out.</source>
        <translation>번외 스위스는 조별 리그가 끝나고 탈락자가 2명 이상일 때 한 번만 만들 수 있습니다.</translation>
    </message>
    <message>
        <source>That player is no longer in the event.</source>
        <translation>이제 대회에 없는 선수입니다.</translation>
    </message>
    <message>
        <source>No player has the id %1.</source>
        <translation>번호가 %1인 선수가 없습니다.</translation>
    </message>
    <message>
        <source>A player needs a name.</source>
        <translation>선수 이름을 입력하세요.</translation>
    </message>
    <message>
        <source>A name has at most %1 characters.</source>
        <translation>이름은 최대 %1자입니다.</translation>
    </message>
    <message>
        <source>Number %1 already belongs to %2.</source>
        <translation>%1번은 이미 %2 선수의 번호입니다.</translation>
    </message>
    <message>
        <source>Number %1 already belongs to %2 in %3.</source>
        <translation>%1번은 이미 %3의 %2 선수 번호입니다.</translation>
    </message>
    <message>
        <source>An event holds at most %1 players.</source>
        <translation>한 대회의 선수는 최대 %1명입니다.</translation>
    </message>
    <message>
        <source>The field of a round robin is fixed once round 1 is published.</source>
        <translation>풀리그는 1라운드가 확정되면 참가자를 바꿀 수 없습니다.</translation>
    </message>
    <message>
        <source>%1 has been paired and cannot be removed. Withdraw them instead.</source>
        <translation>%1 선수는 대진에 편성된 적이 있어 삭제할 수 없습니다. 대신 중도 포기 처리하세요.</translation>
    </message>
    <message>
        <source>%1 has been paired. Let them skip a round, or withdraw them.</source>
        <translation>%1 선수는 대진에 편성된 적이 있습니다. 결장이나 중도 포기로 처리하세요.</translation>
    </message>
    <message>
        <source>%1 has already withdrawn.</source>
        <translation>%1 선수는 이미 중도 포기했습니다.</translation>
    </message>
    <message>
        <source>The last round is paired, so %1 has no round to withdraw from.</source>
        <translation>마지막 라운드까지 편성되어 %1 선수가 포기할 라운드가 없습니다.</translation>
    </message>
    <message>
        <source>Choose two different players.</source>
        <translation>서로 다른 두 선수를 고르세요.</translation>
    </message>
    <message>
        <source>Type one tag.</source>
        <translation>태그를 하나 입력하세요.</translation>
    </message>
    <message>
        <source>There is nothing to pay.</source>
        <translation>낼 참가비가 없습니다.</translation>
    </message>
    <message>
        <source>%1 has paid %2. Give it back and mark them as not paid first, or leave them on the list.</source>
        <translation>%1 선수가 낸 참가비가 있습니다(%2). 먼저 환불하고 미납으로 바꾸거나, 목록에 그대로 두세요.</translation>
    </message>
    <message>
        <source>The teams go by country. Reopen the event to change one.</source>
        <translation>팀이 국가별로 구성되어 있습니다. 국가를 바꾸려면 대회를 다시 여세요.</translation>
    </message>
    <message>
        <source>%1, line %2: %3 Nobody was imported.</source>
        <translation>%1, %2행: %3 아무도 가져오지 않았습니다.</translation>
    </message>
    <message>
        <source>The row names no division. Give one with --division: %1.</source>
        <translation>이 행에는 부문이 없습니다. --division 옵션으로 지정하세요: %1.</translation>
    </message>
    <message>
        <source>Round %1 is already paired.</source>
        <translation>%1라운드는 이미 편성되었습니다.</translation>
    </message>
    <message>
        <source>Round %1 is already published.</source>
        <translation>%1라운드는 이미 확정되었습니다.</translation>
    </message>
    <message>
        <source>Round %1 is not published.</source>
        <translation>%1라운드는 확정되지 않았습니다.</translation>
    </message>
    <message>
        <source>The event has no round %1.</source>
        <translation>이 대회에는 %1라운드가 없습니다.</translation>
    </message>
    <message>
        <source>Cannot pair round %1. %2.</source>
        <translation>%1라운드 대진을 편성할 수 없습니다. %2.</translation>
    </message>
    <message>
        <source>Round %1 has no draft to publish.</source>
        <translation>%1라운드에는 확정할 초안이 없습니다.</translation>
    </message>
    <message>
        <source>Round 1 fixes the field of a round robin, so %1 cannot skip it. Pair them and record a no-show.</source>
        <translation>풀리그는 1라운드에서 참가자가 정해지므로 %1 선수는 결장할 수 없습니다. 대진에 넣고 불참으로 기록하세요.</translation>
    </message>
    <message>
        <source>Only the latest round can be taken back.</source>
        <translation>가장 최근 라운드만 철회할 수 있습니다.</translation>
    </message>
    <message>
        <source>The finals have begun, so no round of the main stage can be taken back.</source>
        <translation>결선이 시작되어 예선 라운드를 철회할 수 없습니다.</translation>
    </message>
    <message>
        <source>Those two are no longer both free in this round.</source>
        <translation>두 선수 중 이번 라운드에 편성할 수 없게 된 선수가 있습니다.</translation>
    </message>
    <message>
        <source>Only a draft can be changed. Take the round back first.</source>
        <translation>초안만 변경할 수 있습니다. 먼저 라운드를 철회하세요.</translation>
    </message>
    <message>
        <source>Choose two different players of this round.</source>
        <translation>이 라운드의 서로 다른 두 선수를 고르세요.</translation>
    </message>
    <message>
        <source>The line-ups say who meets. Change those instead.</source>
        <translation>상대는 출전 순서로 정해집니다. 출전 순서를 바꾸세요.</translation>
    </message>
    <message>
        <source>The groups say who meets. Swap two players’ places to change them.</source>
        <translation>상대는 조 편성으로 정해집니다. 바꾸려면 두 선수의 자리를 맞바꾸세요.</translation>
    </message>
    <message>
        <source>A round robin’s schedule says who meets. Only the colours can be changed.</source>
        <translation>풀리그는 일정에 따라 상대가 정해집니다. 흑백만 바꿀 수 있습니다.</translation>
    </message>
    <message>
        <source>These two meet already, and choose their colours at the table.</source>
        <translation>두 선수는 이미 맞붙으며, 흑백은 테이블에서 정합니다.</translation>
    </message>
    <message>
        <source>The field is even, so there is no bye.</source>
        <translation>인원이 짝수라서 부전승이 없습니다.</translation>
    </message>
    <message>
        <source>That game is not in a published round: its pairing may have been taken back.</source>
        <translation>확정된 라운드에 없는 대국입니다. 대진이 철회되었을 수 있습니다.</translation>
    </message>
    <message>
        <source>Round %1 has no table %2.</source>
        <translation>%1라운드에는 %2번 테이블이 없습니다.</translation>
    </message>
    <message>
        <source>%1: the result is already %2. Replacing it needs a reason (--reason).</source>
        <translation>%1: 이미 결과(%2)가 있습니다. 바꾸려면 사유가 필요합니다(--reason).</translation>
    </message>
    <message>
        <source>Only a practice event can be given random results.</source>
        <translation>무작위 결과는 연습 대회에만 넣을 수 있습니다.</translation>
    </message>
    <message>
        <source>That result no longer waits.</source>
        <translation>그 결과는 이제 대기 중이 아닙니다.</translation>
    </message>
    <message>
        <source>%1. Choose the right result first.</source>
        <translation>%1. 먼저 올바른 결과를 고르세요.</translation>
    </message>
    <message>
        <source>That round has begun, so the length of its matches cannot change. Take back its games first, such as: %1.</source>
        <translation>그 라운드는 이미 시작해 대국 수를 바꿀 수 없습니다. 먼저 대국을 철회하세요. 예: %1.</translation>
    </message>
    <message>
        <source>%1 has no game to set up now.</source>
        <translation>%1: 지금 준비할 대국이 없습니다.</translation>
    </message>
    <message>
        <source>That player is not in this match: %1.</source>
        <translation>이 경기에 나오는 선수가 아닙니다: %1.</translation>
    </message>
    <message>
        <source>In a match of several games, nobody holds the win on a draw.</source>
        <translation>여러 판을 두는 경기에는 무승부 승리권이 없습니다.</translation>
    </message>
    <message>
        <source>A single game needs a player who wins on a draw.</source>
        <translation>단판에서는 무승부 시 이길 선수를 정해야 합니다.</translation>
    </message>
    <message>
        <source>No match is waiting for a game.</source>
        <translation>대국을 기다리는 경기가 없습니다.</translation>
    </message>
    <message>
        <source>That would change the seeding, which froze when the finals began. Take the finals back first.</source>
        <translation>결선 시작 때 고정된 시드가 바뀌게 됩니다. 먼저 결선을 철회하세요.</translation>
    </message>
    <message>
        <source>That would undo a game that has been played: %1. Take it back first.</source>
        <translation>이미 치른 대국이 무효가 됩니다: %1. 먼저 그 대국을 철회하세요.</translation>
    </message>
    <message>
        <source>Choose two players of one team.</source>
        <translation>같은 팀의 두 선수를 고르세요.</translation>
    </message>
    <message>
        <source>Once all against all has begun, a player can change places only with a reserve.</source>
        <translation>전원 맞대결이 시작된 뒤에는 후보 선수와만 자리를 바꿀 수 있습니다.</translation>
    </message>
    <message>
        <source>A team needs a name, and a country cannot be renamed.</source>
        <translation>팀에는 이름이 필요하며, 국가 이름은 바꿀 수 없습니다.</translation>
    </message>
    <message>
        <source>The schedule has no team “%1”. Check the spelling.</source>
        <translation>일정에 “%1” 팀이 없습니다. 표기를 확인하세요.</translation>
    </message>
    <message>
        <source>Whoever has played for a team stays in it. To rename a team, open Line-ups on the Rounds page.</source>
        <translation>이미 출전한 선수의 팀은 바꿀 수 없습니다. 팀 이름을 바꾸려면 라운드 화면에서 출전 순서를 여세요.</translation>
    </message>
    <message>
        <source>An event needs a name.</source>
        <translation>대회 이름을 입력하세요.</translation>
    </message>
    <message>
        <source>An event has 1 to %1 rounds, not %2.</source>
        <translation>라운드 수는 1~%1 사이여야 합니다. 입력한 값: %2.</translation>
    </message>
    <message>
        <source>“%1” is not a date. Write year-month-day, such as 2027-03-14.</source>
        <translation>“%1”은(는) 날짜가 아닙니다. 2027-03-14처럼 연-월-일로 입력하세요.</translation>
    </message>
    <message>
        <source>The lowest grade is above the highest, so nobody could enter.</source>
        <translation>최저 단급이 최고 단급보다 높아 아무도 참가할 수 없습니다.</translation>
    </message>
    <message>
        <source>A category needs a name.</source>
        <translation>부문 이름을 입력하세요.</translation>
    </message>
    <message>
        <source>Groups play round robins. Choose that system, or set the groups to 0.</source>
        <translation>조별 경기는 풀리그로 합니다. 그 방식을 고르거나 조 수를 0으로 하세요.</translation>
    </message>
    <message>
        <source>A knockout takes 2 to %1 players, and these groups would send it %2. Change the groups, or how many go on from each.</source>
        <translation>토너먼트는 2~%1명인데 이 설정으로는 %2명이 진출합니다. 조 수나 조별 진출 인원을 바꾸세요.</translation>
    </message>
    <message>
        <source>The groups send %1 players to the knockout, not %2. Change the groups, or how many go on from each.</source>
        <translation>조별 리그에서 진출하는 선수는 %2명이 아니라 %1명입니다. 조 수나 조별 진출 인원을 바꾸세요.</translation>
    </message>
    <message>
        <source>The finals are for 2 to %1 players, or 0 for none.</source>
        <translation>결선 인원은 2~%1명이며, 결선이 없으면 0입니다.</translation>
    </message>
    <message>
        <source>The main stage has begun.</source>
        <translation>예선이 이미 시작되었습니다.</translation>
    </message>
    <message>
        <source>Round 1 is published, so how teams play cannot change. Take it back first.</source>
        <translation>1라운드가 확정되어 단체전 방식을 바꿀 수 없습니다. 먼저 1라운드를 철회하세요.</translation>
    </message>
    <message>
        <source>A Swiss cannot become a round robin once round 1 is published.</source>
        <translation>1라운드가 확정된 뒤에는 스위스를 풀리그로 바꿀 수 없습니다.</translation>
    </message>
    <message>
        <source>Round 1 has fixed the groups. Take it back first.</source>
        <translation>1라운드로 조 편성이 정해졌습니다. 먼저 1라운드를 철회하세요.</translation>
    </message>
    <message>
        <source>The smallest group has only %1 players, so no more can go on from each.</source>
        <translation>가장 작은 조가 %1명이므로 그보다 많이 진출할 수 없습니다.</translation>
    </message>
    <message>
        <source>Round 1 has fixed the number of boards. Take it back first.</source>
        <translation>1라운드로 보드 수가 정해졌습니다. 먼저 1라운드를 철회하세요.</translation>
    </message>
    <message>
        <source>The second cycle has begun. Take its rounds back first.</source>
        <translation>두 번째 순환이 시작되었습니다. 먼저 그 라운드를 취소하세요.</translation>
    </message>
    <message>
        <source>The schedule has only %1 rounds.</source>
        <translation>이 일정은 %1라운드까지입니다.</translation>
    </message>
    <message>
        <source>This round robin takes %1 rounds. To play another number, change the system to Swiss first.</source>
        <translation>이 풀리그는 %1라운드입니다. 라운드 수를 바꾸려면 먼저 방식을 스위스로 바꾸세요.</translation>
    </message>
    <message>
        <source>Round %1 is published, so the event has at least that many.</source>
        <translation>%1라운드가 확정되어 라운드 수를 그보다 줄일 수 없습니다.</translation>
    </message>
    <message>
        <source>The finals have been played, so the main stage cannot go on.</source>
        <translation>결선을 이미 치러 예선을 계속할 수 없습니다.</translation>
    </message>
    <message>
        <source>The event still has games to play.</source>
        <translation>아직 남은 대국이 있습니다.</translation>
    </message>
    <message>
        <source>Give the reason for reopening the event.</source>
        <translation>대회를 다시 여는 사유를 입력하세요.</translation>
    </message>
    <message>
        <source>Not saved: %1</source>
        <translation>저장되지 않음: %1</translation>
    </message>
    <message>
        <source>Not saved: another program has just changed this event. Look again, then repeat the step.</source>
        <translation>저장되지 않음: 방금 다른 프로그램이 이 대회를 변경했습니다. 내용을 확인하고 다시 하세요.</translation>
    </message>
    <message>
        <source>The event has changed meanwhile. Look again, then repeat the step.</source>
        <translation>그사이 대회가 변경되었습니다. 내용을 확인하고 다시 하세요.</translation>
    </message>
    <message>
        <source>There is no step to go to.</source>
        <translation>취소하거나 재실행할 작업이 없습니다.</translation>
    </message>
    <message>
        <source>That would lose a result that has come from a table since: %1</source>
        <translation>그 뒤에 테이블에서 들어온 결과가 사라지게 됩니다: %1</translation>
    </message>
    <message>
        <source>The desk knows no device %1.</source>
        <translation>%1 기기는 등록되어 있지 않습니다.</translation>
    </message>
    <message>
        <source>That result is not from a linked device, so there is nothing to learn from it.</source>
        <translation>연결된 기기에서 온 결과가 아니므로 등록할 기기가 없습니다.</translation>
    </message>
    <message>
        <source>Player %1 does not play in that game.</source>
        <translation>%1번 선수는 그 대국의 선수가 아닙니다.</translation>
    </message>
    <message>
        <source>No result waits at table %1.</source>
        <translation>테이블 %1에 대기 중인 결과가 없습니다.</translation>
    </message>
    <message>
        <source>An assistant needs a name of at most %1 characters.</source>
        <translation>도우미 이름을 %1자 이내로 입력하세요.</translation>
    </message>
    <message>
        <source>There is an assistant “%1” already.</source>
        <translation>도우미 “%1”이(가) 이미 있습니다.</translation>
    </message>
    <message>
        <source>An event has at most %1 assistants.</source>
        <translation>도우미는 한 대회에 최대 %1명입니다.</translation>
    </message>
    <message>
        <source>There is no assistant “%1”.</source>
        <translation>도우미 “%1”이(가) 없습니다.</translation>
    </message>
    <message>
        <source>The desk does not know this link; it may have been revoked. Ask the director.</source>
        <translation>본부에 없는 링크입니다. 폐기되었을 수 있습니다. 진행자에게 문의하세요.</translation>
    </message>
    <message>
        <source>At this event, check in and report your scores at the desk.</source>
        <translation>이 대회에서는 출석과 점수 보고를 본부에서 합니다.</translation>
    </message>
    <message>
        <source>The desk knows this device as %1. Only the director can change that.</source>
        <translation>이 기기는 이미 등록되어 있습니다(%1). 진행자만 바꿀 수 있습니다.</translation>
    </message>
    <message>
        <source>Another phone has taken this name. If it is your name, tell the director now.</source>
        <translation>다른 휴대폰이 이 이름을 쓰고 있습니다. 본인 이름이라면 바로 진행자에게 알리세요.</translation>
    </message>
    <message>
        <source>Choose your name first.</source>
        <translation>먼저 이름을 고르세요.</translation>
    </message>
    <message>
        <source>This check-in cannot be done from a phone. Go to the desk.</source>
        <translation>이 출석은 휴대폰으로 처리할 수 없습니다. 본부로 가세요.</translation>
    </message>
    <message>
        <source>You can only check yourself in.</source>
        <translation>본인만 출석 처리할 수 있습니다.</translation>
    </message>
    <message>
        <source>That is not your game.</source>
        <translation>본인의 대국이 아닙니다.</translation>
    </message>
    <message>
        <source>This game has a result, or your report, already. If it is wrong, tell the director.</source>
        <translation>이 대국에는 이미 결과나 본인의 보고가 있습니다. 틀렸다면 진행자에게 알리세요.</translation>
    </message>
    <message>
        <source>This game has other moves already. Only the director can replace them.</source>
        <translation>이 대국에는 이미 다른 기보가 있습니다. 진행자만 바꿀 수 있습니다.</translation>
    </message>
    <message>
        <source>That would lose a check-in or moves that have come from a phone since: %1</source>
        <translation>그 뒤에 휴대폰에서 온 출석이나 기보가 사라지게 됩니다: %1</translation>
    </message>
</context>
<context>
    <name>ReopenSheet</name>
    <message>
        <source>Reopen the event</source>
        <translation>대회 다시 열기</translation>
    </message>
    <message>
        <source>Why</source>
        <translation>사유</translation>
    </message>
    <message>
        <source>Why, for the journal</source>
        <translation>변경 이력에 남길 사유</translation>
    </message>
    <message>
        <source>Reopen</source>
        <translation>다시 열기</translation>
    </message>
    <message>
        <source>Reopen %1</source>
        <translation>%1 다시 열기</translation>
    </message>
</context>
<context>
    <name>ReplayView</name>
    <message>
        <source>Previous move</source>
        <translation>이전 수</translation>
    </message>
    <message>
        <source>Next move</source>
        <translation>다음 수</translation>
    </message>
    <message>
        <source>Moves</source>
        <translation>수순</translation>
    </message>
    <message>
        <source>Times and rulings</source>
        <translation>시간과 판정</translation>
    </message>
    <message>
        <source>Back to the game</source>
        <translation>실전 수순으로 돌아가기</translation>
    </message>
    <message>
        <source>Replace the moves from here</source>
        <translation>여기부터 기보 바꾸기</translation>
    </message>
</context>
<context>
    <name>Report</name>
    <message>
        <source>The command was carried out, but its output could not be written. Is the disk full?</source>
        <translation>명령은 실행되었지만 출력을 쓰지 못했습니다. 디스크가 가득 찼는지 확인하세요.</translation>
    </message>
    <message>
        <source>%1 Record it with --reason.</source>
        <translation>%1 --reason 옵션과 함께 기록하세요.</translation>
    </message>
</context>
<context>
    <name>ResultCommands</name>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>%1 (was: %2)</source>
        <translation>%1 (이전: %2)</translation>
    </message>
    <message>
        <source>Finals</source>
        <translation>결선</translation>
    </message>
    <message>
        <source>Round %1, table %2</source>
        <translation>%1라운드, 테이블 %2</translation>
    </message>
    <message>
        <source>colours reversed, %1</source>
        <translation>흑백 바뀜, %1</translation>
    </message>
    <message>
        <source>From the table’s clock</source>
        <translation>테이블 시계에서 수신</translation>
    </message>
    <message>
        <source>saved the transcript</source>
        <translation>기보를 저장했습니다</translation>
    </message>
    <message>
        <source>Random results given: %1</source>
        <translation>무작위로 넣은 결과: %1건</translation>
    </message>
    <message>
        <source>This game has no draw. Give =b if %1 wins at 32-32, or =w if %2 does.</source>
        <translation>무승부가 없는 대국입니다. 32-32에서 %1 선수가 이기면 =b, %2 선수가 이기면 =w를 입력하세요.</translation>
    </message>
    <message>
        <source>“%1” is not a score. Give it from the side of %2: 40, 40-24, +16 or =.</source>
        <translation>점수로 읽을 수 없습니다: “%1”. %2 선수 기준으로 입력하세요: 40, 40-24, +16 또는 =.</translation>
    </message>
    <message>
        <source>From the phone of %1</source>
        <translation>%1 님의 휴대폰에서 수신</translation>
    </message>
    <message>
        <source>From device %1</source>
        <translation>%1 기기에서 수신</translation>
    </message>
</context>
<context>
    <name>ResultText</name>
    <message>
        <source>%1 (%2)</source>
        <translation>%1 (%2)</translation>
    </message>
</context>
<context>
    <name>ResultsText</name>
    <message>
        <source>There are no results yet, since no round is published.</source>
        <translation>확정된 라운드가 없어 아직 결과가 없습니다.</translation>
    </message>
</context>
<context>
    <name>ReviewText</name>
    <message>
        <source>Level</source>
        <translation>호각</translation>
    </message>
    <message>
        <source>About level</source>
        <translation>거의 호각</translation>
    </message>
    <message>
        <source>%1 with perfect play. Best next move: %2</source>
        <translation>최선 수순이면 %1. 다음 최선수: %2</translation>
    </message>
    <message>
        <source>%1, an estimate. Best next move: %2</source>
        <translation>%1(추정). 다음 최선수: %2</translation>
    </message>
    <message>
        <source>Move %1, %2 %3</source>
        <translation>%1수, %2 %3</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1 (%2)</translation>
    </message>
    <message>
        <source>%1: perfect</source>
        <translation>%1: 최선</translation>
    </message>
    <message>
        <source>%1: no loss found</source>
        <translation>%1: 손해가 보이지 않음</translation>
    </message>
    <message>
        <source>%1: %2. Better was %3</source>
        <translation>%1: %2. 최선은 %3</translation>
    </message>
    <message>
        <source>≈ marks an estimate. The other figures are exact.</source>
        <translation>≈는 추정입니다. 나머지는 정확한 값입니다.</translation>
    </message>
    <message>
        <source>Where the moves stop, %1 has been behind since move %2 (%3).</source>
        <translation>기보가 끝나는 곳에서는 %1이 %2수(%3)부터 불리합니다.</translation>
    </message>
    <message>
        <source>On the board, %1 lost the game at move %2 (%3).</source>
        <translation>판에서의 패착은 %1의 %2수(%3)입니다.</translation>
    </message>
    <message>
        <source>By the estimate, %1 fell behind on the board at move %2 (%3).</source>
        <translation>추정으로는 판에서의 패착이 %1의 %2수(%3)입니다.</translation>
    </message>
    <message>
        <source>The last position: %1</source>
        <translation>마지막 국면: %1</translation>
    </message>
</context>
<context>
    <name>ReviewView</name>
    <message>
        <source>Game</source>
        <translation>대국</translation>
    </message>
    <message>
        <source>Mark the stable discs</source>
        <translation>확정석 표시</translation>
    </message>
    <message>
        <source>On the projector</source>
        <translation>프로젝터에 표시</translation>
    </message>
    <message>
        <source>No game to review yet</source>
        <translation>아직 분석할 대국이 없습니다</translation>
    </message>
    <message>
        <source>A game comes here once it has its result and its moves. A clock that shows the board records them. For a paper transcript, choose Add moves on the Rounds page.</source>
        <translation>결과와 기보가 모두 있는 대국이 여기에 나옵니다. 판을 보여 주는 시계는 기보를 기록합니다. 종이 기보는 라운드 페이지의 기보 입력에서 입력하세요.</translation>
    </message>
    <message>
        <source>Review every finished game</source>
        <translation>끝난 대국을 모두 분석</translation>
    </message>
    <message>
        <source>Players’ reports…</source>
        <translation>선수별 보고서…</translation>
    </message>
</context>
<context>
    <name>RosterSheet</name>
    <message>
        <source>Tick who is here</source>
        <translation>출석한 선수 선택</translation>
    </message>
    <message>
        <source>The roster is empty</source>
        <translation>명부가 비어 있습니다</translation>
    </message>
    <message>
        <source>Everyone who plays a round on this computer is kept here for the next event.</source>
        <translation>이 컴퓨터에서 한 라운드라도 둔 선수는 다음 대회를 위해 여기에 보관됩니다.</translation>
    </message>
    <message>
        <source>Forget</source>
        <translation>지우기</translation>
    </message>
</context>
<context>
    <name>RoundCommands</name>
    <message>
        <source>The event has no main stage</source>
        <translation>예선이 없는 대회입니다</translation>
    </message>
    <message>
        <source>Round %1 was the last round</source>
        <translation>%1라운드가 마지막 라운드였습니다</translation>
    </message>
    <message>
        <source>The finals need at least two players checked in</source>
        <translation>결선에는 출석한 선수가 2명 이상 필요합니다</translation>
    </message>
    <message>
        <source>Round %1 needs at least two players checked in</source>
        <translation>%1라운드에는 출석한 선수가 2명 이상 필요합니다</translation>
    </message>
    <message>
        <source>Table %1 has no result</source>
        <translation>테이블 %1 결과 없음</translation>
    </message>
    <message>
        <source>Tables %1 have no result</source>
        <translation>테이블 %1 결과 없음</translation>
    </message>
    <message>
        <source>%1 in round %2</source>
        <translation>%2라운드 %1</translation>
    </message>
    <message>
        <source>Paired round %1 as a draft</source>
        <translation>%1라운드 대진 초안을 편성했습니다</translation>
    </message>
    <message>
        <source>Published round %1</source>
        <translation>%1라운드를 확정했습니다</translation>
    </message>
    <message>
        <source>Discarded the draft of round %1</source>
        <translation>%1라운드 초안을 폐기했습니다</translation>
    </message>
    <message>
        <source>Took back round %1</source>
        <translation>%1라운드를 철회했습니다</translation>
    </message>
    <message>
        <source>Took back round %1 and its results</source>
        <translation>%1라운드와 그 결과를 철회했습니다</translation>
    </message>
    <message>
        <source>%1 plays %2 at table %3</source>
        <translation>%1 선수와 %2 선수가 %3번 테이블에서 둡니다</translation>
    </message>
    <message>
        <source>%1. The draft of round %2 was discarded</source>
        <translation>%1. %2라운드 초안은 폐기했습니다</translation>
    </message>
    <message>
        <source>%1. The draft of round %2 was paired again</source>
        <translation>%1. %2라운드 초안을 다시 편성했습니다</translation>
    </message>
    <message>
        <source>; </source>
        <translation>; </translation>
    </message>
</context>
<context>
    <name>RoundPicker</name>
    <message>
        <source>Previous round</source>
        <translation>이전 라운드</translation>
    </message>
    <message>
        <source>Next round</source>
        <translation>다음 라운드</translation>
    </message>
</context>
<context>
    <name>RoundsView</name>
    <message>
        <source>No round is paired yet</source>
        <translation>아직 편성된 라운드가 없습니다</translation>
    </message>
    <message>
        <source>Check in the players, then press “Pair round 1” at the top right. You get a draft to look at before you publish it.</source>
        <translation>선수를 출석 처리한 뒤 오른쪽 위의 “1라운드 편성”을 누르세요. 확정하기 전에 초안을 살펴볼 수 있습니다.</translation>
    </message>
    <message>
        <source>Round %1</source>
        <translation>%1라운드</translation>
    </message>
    <message>
        <source>By table</source>
        <translation>테이블순</translation>
    </message>
    <message>
        <source>By name</source>
        <translation>이름순</translation>
    </message>
    <message>
        <source>Discard draft</source>
        <translation>초안 폐기</translation>
    </message>
    <message>
        <source>Take round back</source>
        <translation>라운드 철회</translation>
    </message>
    <message>
        <source>Type Black’s discs and press Enter: 40, 40-24, +16, or = for a draw. bf or wf: Black or White did not appear. M: more. To correct a result, type over it.</source>
        <translation>흑의 돌 수를 입력하고 Enter를 누르세요: 40, 40-24, +16, 무승부는 =. bf, wf: 흑, 백 불참. M: 메뉴. 결과를 정정하려면 그 위에 다시 입력하세요.</translation>
    </message>
    <message>
        <source>This is an earlier round.</source>
        <translation>지난 라운드입니다.</translation>
    </message>
    <message>
        <source>Back to round %1</source>
        <translation>%1라운드로 돌아가기</translation>
    </message>
    <message>
        <source>Line-ups…</source>
        <translation>출전 순서…</translation>
    </message>
    <message>
        <source>Type the margin and press Enter: +24 if the player on the left won, -8 if they lost. Or click the winner first. M: no-shows and more. To correct a result, type over it.</source>
        <translation>돌 차를 입력하고 Enter: 왼쪽 선수가 이기면 +24, 지면 -8. 승자를 먼저 클릭해도 됩니다. M: 불참 등. 정정하려면 그 위에 다시 입력하세요.</translation>
    </message>
</context>
<context>
    <name>RowsPanel</name>
    <message>
        <source>Sort by %1</source>
        <translation>%1 기준으로 정렬</translation>
    </message>
</context>
<context>
    <name>RulesEditor</name>
    <message>
        <source>Rule set</source>
        <translation>규정</translation>
    </message>
    <message>
        <source>Details</source>
        <translation>상세</translation>
    </message>
    <message>
        <source>When a flag falls</source>
        <translation>시간 초과 시</translation>
    </message>
    <message>
        <source>Extra time to play on</source>
        <translation>계속 둘 추가 시간</translation>
    </message>
    <message>
        <source>Winner’s discs</source>
        <translation>승자의 돌 수</translation>
    </message>
    <message>
        <source>after a flag, a resignation or a losing foul</source>
        <translation>시간패, 기권패, 반칙패일 때</translation>
    </message>
    <message>
        <source>Discs for a no-show</source>
        <translation>불참 시 돌 수</translation>
    </message>
    <message>
        <source>for the player who came; the other gets 0</source>
        <translation>나온 선수의 몫이며 상대는 0</translation>
    </message>
    <message>
        <source>Time penalty</source>
        <translation>시간 벌칙</translation>
    </message>
    <message>
        <source>what the arbiter is offered for a foul</source>
        <translation>반칙 시 심판에게 제시되는 기본값</translation>
    </message>
    <message>
        <source>After such a win, the winner may play the game out for discs</source>
        <translation>이렇게 이긴 선수는 끝까지 두어 돌 수를 정할 수 있음</translation>
    </message>
    <message>
        <source>An illegal move on the screen loses at once</source>
        <translation>화면에서 둘 수 없는 곳에 두면 즉시 패배</translation>
    </message>
    <message>
        <source>No draws: one player holds the right to win 32–32</source>
        <translation>무승부 없음: 한 선수가 32–32 승리권을 가짐</translation>
    </message>
    <message>
        <source>Starting position</source>
        <translation>시작 배치</translation>
    </message>
    <message>
        <source>Other list…</source>
        <translation>다른 목록…</translation>
    </message>
    <message>
        <source>Load a list…</source>
        <translation>목록 열기…</translation>
    </message>
    <message>
        <source>Load a list of openings, one a line</source>
        <translation>오프닝 목록 불러오기(한 줄에 하나)</translation>
    </message>
    <message>
        <source>No list of openings is loaded on this computer yet.</source>
        <translation>이 컴퓨터에는 아직 불러온 오프닝 목록이 없습니다.</translation>
    </message>
</context>
<context>
    <name>RulingFooter</name>
    <message>
        <source>Record this</source>
        <translation>이대로 기록</translation>
    </message>
    <message>
        <source>Record it all the same</source>
        <translation>그래도 기록</translation>
    </message>
</context>
<context>
    <name>ScoreSheet</name>
    <message>
        <source>On the board</source>
        <translation>판 위의 돌</translation>
    </message>
    <message>
        <source>Empty squares</source>
        <translation>빈칸</translation>
    </message>
    <message>
        <source>Recorded</source>
        <translation>기록 점수</translation>
    </message>
    <message>
        <source>Confirmed</source>
        <translation>확인됨</translation>
    </message>
    <message>
        <source>%1 confirms</source>
        <translation>%1 확인</translation>
    </message>
    <message>
        <source>Absent</source>
        <translation>불참</translation>
    </message>
    <message>
        <source>Send again</source>
        <translation>다시 전송</translation>
    </message>
    <message>
        <source>The result is in the event.</source>
        <translation>결과가 대회에 반영되었습니다.</translation>
    </message>
    <message>
        <source>The result goes to the event once it is confirmed.</source>
        <translation>결과를 확인하면 대회에 반영됩니다.</translation>
    </message>
    <message>
        <source>Played out…</source>
        <translation>끝까지 두기…</translation>
    </message>
    <message>
        <source>Arbiter…</source>
        <translation>심판…</translation>
    </message>
    <message>
        <source>Games…</source>
        <translation>대국…</translation>
    </message>
    <message>
        <source>Close the clock</source>
        <translation>시계 닫기</translation>
    </message>
    <message>
        <source>New game</source>
        <translation>새 대국</translation>
    </message>
    <message>
        <source>Correct the count…</source>
        <translation>돌 수 고치기…</translation>
    </message>
</context>
<context>
    <name>SeasonSheet</name>
    <message>
        <source>The season</source>
        <translation>시즌</translation>
    </message>
    <message>
        <source>Events that count</source>
        <translation>합산할 대회</translation>
    </message>
    <message>
        <source>Each event that is played on this computer is listed here.</source>
        <translation>이 컴퓨터에서 치른 대회가 여기에 표시됩니다.</translation>
    </message>
    <message>
        <source>Forget</source>
        <translation>지우기</translation>
    </message>
    <message>
        <source>Add an event’s file…</source>
        <translation>대회 파일 추가…</translation>
    </message>
    <message>
        <source>Look a player up</source>
        <translation>선수 찾기</translation>
    </message>
    <message>
        <source>Add an event to the season</source>
        <translation>시즌에 대회 추가</translation>
    </message>
    <message>
        <source>Events (*.outflank)</source>
        <translation>대회 (*.outflank)</translation>
    </message>
</context>
<context>
    <name>SelectionBar</name>
    <message>
        <source>%1 selected</source>
        <translation>%1명 선택</translation>
    </message>
    <message>
        <source>Check in</source>
        <translation>출석</translation>
    </message>
    <message>
        <source>Not here</source>
        <translation>출석 취소</translation>
    </message>
    <message>
        <source>Skip the next round</source>
        <translation>다음 라운드 결장</translation>
    </message>
    <message>
        <source>Move to</source>
        <translation>부문 옮기기</translation>
    </message>
    <message>
        <source>Also enter in</source>
        <translation>다른 부문에도 등록</translation>
    </message>
    <message>
        <source>A tag</source>
        <translation>태그</translation>
    </message>
    <message>
        <source>Give the tag</source>
        <translation>태그 달기</translation>
    </message>
    <message>
        <source>Take it away</source>
        <translation>태그 떼기</translation>
    </message>
    <message>
        <source>Withdraw or remove</source>
        <translation>중도 포기 또는 삭제</translation>
    </message>
    <message>
        <source>Select none</source>
        <translation>선택 해제</translation>
    </message>
    <message>
        <source>Mark as paid</source>
        <translation>완납 처리</translation>
    </message>
</context>
<context>
    <name>SelectionCommands</name>
    <message>
        <source>, </source>
        <translation>, </translation>
    </message>
    <message>
        <source>Players checked in: %1</source>
        <translation>%1명을 출석 처리했습니다</translation>
    </message>
    <message>
        <source>Players no longer checked in: %1</source>
        <translation>%1명의 출석을 취소했습니다</translation>
    </message>
    <message>
        <source>Players who skip the next round: %1</source>
        <translation>%1명이 다음 라운드에 결장합니다</translation>
    </message>
    <message>
        <source>Players withdrawn or removed: %1</source>
        <translation>%1명을 중도 포기 또는 삭제 처리했습니다</translation>
    </message>
    <message>
        <source>Players given the tag “%1”: %2</source>
        <translation>%2명에게 “%1” 태그를 달았습니다</translation>
    </message>
    <message>
        <source>Players who lost the tag “%1”: %2</source>
        <translation>%2명에게서 “%1” 태그를 뗐습니다</translation>
    </message>
    <message>
        <source>; </source>
        <translation>; </translation>
    </message>
    <message>
        <source>%1, also in %2</source>
        <translation>%1(%2 포함)</translation>
    </message>
</context>
<context>
    <name>SettingFields</name>
    <message>
        <source>“%1” is not one of %2.</source>
        <translation>“%1”은(는) 쓸 수 없습니다. 가능한 값: %2.</translation>
    </message>
    <message>
        <source>“%1” is neither yes nor no.</source>
        <translation>“%1”은(는) yes도 no도 아닙니다.</translation>
    </message>
    <message>
        <source>Tie-breaks</source>
        <translation>동점 처리</translation>
    </message>
    <message>
        <source>How many numbers it takes: %1, with no separator inside a number.</source>
        <translation>숫자 %1개가 필요합니다. 숫자 안에는 구분 기호를 넣지 마세요.</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>이름</translation>
    </message>
    <message>
        <source>Date</source>
        <translation>날짜</translation>
    </message>
    <message>
        <source>Held in (country)</source>
        <translation>개최 국가</translation>
    </message>
    <message>
        <source>Sent by</source>
        <translation>보낸 이</translation>
    </message>
    <message>
        <source>Rounds</source>
        <translation>라운드</translation>
    </message>
    <message>
        <source>System</source>
        <translation>방식</translation>
    </message>
    <message>
        <source>Keep players of one club apart</source>
        <translation>같은 클럽 선수끼리 대진 회피</translation>
    </message>
    <message>
        <source>Brightwell’s C</source>
        <translation>브라이트웰 C</translation>
    </message>
    <message>
        <source>Discs for a bye</source>
        <translation>부전승 돌 수</translation>
    </message>
    <message>
        <source>Players in the finals</source>
        <translation>결선 진출 인원</translation>
    </message>
    <message>
        <source>Play-offs where the last places are level on points</source>
        <translation>진출 경계에서 승점이 같으면 플레이오프</translation>
    </message>
    <message>
        <source>Matches are best of three</source>
        <translation>경기는 3번기로 진행</translation>
    </message>
    <message>
        <source>A game for third place</source>
        <translation>3위 결정전 진행</translation>
    </message>
    <message>
        <source>Women’s title</source>
        <translation>여성 타이틀</translation>
    </message>
    <message>
        <source>Youth title</source>
        <translation>청소년 타이틀</translation>
    </message>
    <message>
        <source>Youth up to age</source>
        <translation>청소년 최대 나이</translation>
    </message>
    <message>
        <source>Teams</source>
        <translation>팀</translation>
    </message>
    <message>
        <source>Players who count</source>
        <translation>합산 선수</translation>
    </message>
    <message>
        <source>One prize each: the category listed first pays</source>
        <translation>중복 수상 없음: 위에 있는 시상 구분 우선</translation>
    </message>
    <message>
        <source>Results from the hall wait for my tick</source>
        <translation>대회장에서 온 결과는 승인 후 반영</translation>
    </message>
    <message>
        <source>Delay of live boards, in seconds</source>
        <translation>실시간 중계 지연(초)</translation>
    </message>
    <message>
        <source>Colours 0 to 5 out of balance</source>
        <translation>흑백 불균형 0~5</translation>
    </message>
    <message>
        <source>Same colour again</source>
        <translation>연속 같은 색</translation>
    </message>
    <message>
        <source>Gap of 0 to 24 half-points</source>
        <translation>승점 차 0~24(0.5점 단위)</translation>
    </message>
    <message>
        <source>Same float again</source>
        <translation>연속 같은 플로트</translation>
    </message>
    <message>
        <source>Credit for a float back</source>
        <translation>반대 플로트 시 감면</translation>
    </message>
    <message>
        <source>Elitism from round 1, 4, 6, 10</source>
        <translation>상위권 가중(1, 4, 6, 10라운드~)</translation>
    </message>
    <message>
        <source>Rematch, same colours</source>
        <translation>재대결, 흑백 동일</translation>
    </message>
    <message>
        <source>Rematch, colours reversed</source>
        <translation>재대결, 흑백 반대</translation>
    </message>
    <message>
        <source>Rematch where two may meet twice</source>
        <translation>두 번 대결 허용 시 재대결</translation>
    </message>
    <message>
        <source>Second bye</source>
        <translation>두 번째 부전승</translation>
    </message>
    <message>
        <source>Same country</source>
        <translation>같은 국가</translation>
    </message>
    <message>
        <source>Same club, if kept apart</source>
        <translation>같은 클럽(회피 시)</translation>
    </message>
    <message>
        <source>Players kept apart</source>
        <translation>대진 회피 선수</translation>
    </message>
    <message>
        <source>There is no setting “%1”.</source>
        <translation>“%1” 설정은 없습니다.</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>Points for a bye</source>
        <translation>부전승 승점</translation>
    </message>
    <message>
        <source>Name of the division</source>
        <translation>부문 이름</translation>
    </message>
    <message>
        <source>First table</source>
        <translation>첫 테이블</translation>
    </message>
    <message>
        <source>Venue</source>
        <translation>장소</translation>
    </message>
    <message>
        <source>Organiser</source>
        <translation>주최</translation>
    </message>
    <message>
        <source>Lowest grade</source>
        <translation>최저 단급</translation>
    </message>
    <message>
        <source>Highest grade</source>
        <translation>최고 단급</translation>
    </message>
    <message>
        <source>Groups</source>
        <translation>조 수</translation>
    </message>
    <message>
        <source>Go on from each group</source>
        <translation>조별 진출 인원</translation>
    </message>
    <message>
        <source>Keep clubs and regions apart in the groups</source>
        <translation>같은 클럽과 지역을 다른 조로 나누기</translation>
    </message>
    <message>
        <source>Boards</source>
        <translation>보드 수</translation>
    </message>
    <message>
        <source>The players choose the colours at the table</source>
        <translation>흑백은 테이블에서 정하기</translation>
    </message>
    <message>
        <source>Seed round 1</source>
        <translation>1라운드를 시드 순으로 짜기</translation>
    </message>
    <message>
        <source>Seeding</source>
        <translation>시드</translation>
    </message>
    <message>
        <source>Margin for a bye in round 1</source>
        <translation>1라운드 부전승 돌 차</translation>
    </message>
    <message>
        <source>Margin for a later bye</source>
        <translation>이후 부전승 돌 차</translation>
    </message>
    <message>
        <source>Games for places 5 to 8</source>
        <translation>5~8위 결정전</translation>
    </message>
    <message>
        <source>This division counts for the season</source>
        <translation>이 부문을 시즌 성적에 포함</translation>
    </message>
    <message>
        <source>%1, games in a match</source>
        <translation>%1 대국 수</translation>
    </message>
    <message>
        <source>%1, time</source>
        <translation>%1 제한 시간</translation>
    </message>
    <message>
        <source>There are no groups. Give their number too.</source>
        <translation>조가 없습니다. 조 수도 지정하세요.</translation>
    </message>
    <message>
        <source>Event’s name in Latin letters</source>
        <translation>로마자 대회명</translation>
    </message>
    <message>
        <source>No finals</source>
        <translation>결선 없음</translation>
    </message>
    <message>
        <source>Everyone</source>
        <translation>전체</translation>
    </message>
    <message>
        <source>The top %1</source>
        <translation>상위 %1명</translation>
    </message>
    <message>
        <source>No teams</source>
        <translation>팀 없음</translation>
    </message>
    <message>
        <source>By country</source>
        <translation>국가별</translation>
    </message>
    <message>
        <source>By club</source>
        <translation>클럽별</translation>
    </message>
    <message>
        <source>By team name</source>
        <translation>팀 이름별</translation>
    </message>
    <message>
        <source>, </source>
        <translation>, </translation>
    </message>
    <message>
        <source>Show all its players by initials on the internet</source>
        <translation>인터넷에서는 모든 선수를 이니셜로 표시</translation>
    </message>
</context>
<context>
    <name>SettingsCommands</name>
    <message>
        <source>category %1: %2, prizes %3, %4</source>
        <translation>시상 구분 %1: %2, 시상 %3명, %4</translation>
    </message>
    <message>
        <source>yes</source>
        <translation>예</translation>
    </message>
    <message>
        <source>no</source>
        <translation>아니요</translation>
    </message>
    <message>
        <source>time</source>
        <translation>시간</translation>
    </message>
    <message>
        <source>start</source>
        <translation>시작 배치</translation>
    </message>
    <message>
        <source>rule set</source>
        <translation>규정</translation>
    </message>
    <message>
        <source>flag</source>
        <translation>시간 초과</translation>
    </message>
    <message>
        <source>time to play on</source>
        <translation>계속 둘 추가 시간</translation>
    </message>
    <message>
        <source>discs for a forfeit</source>
        <translation>몰수 시 돌 수</translation>
    </message>
    <message>
        <source>discs for a no-show</source>
        <translation>불참 시 돌 수</translation>
    </message>
    <message>
        <source>time penalty</source>
        <translation>시간 벌칙</translation>
    </message>
    <message>
        <source>play-out</source>
        <translation>끝까지 두기</translation>
    </message>
    <message>
        <source>an illegal move loses</source>
        <translation>착수 위반 시 패배</translation>
    </message>
    <message>
        <source>right to win a draw</source>
        <translation>무승부 승리권</translation>
    </message>
    <message>
        <source>“%1” is not a Brightwell coefficient. Give a number from 0 to 1000, or 64/rounds.</source>
        <translation>“%1”은(는) 브라이트웰 계수가 아닙니다. 0~1000 사이의 숫자나 64/rounds를 입력하세요.</translation>
    </message>
    <message>
        <source>The event is finished and locked</source>
        <translation>대회가 종료되어 잠겼습니다</translation>
    </message>
    <message>
        <source>Reopened the event</source>
        <translation>대회를 다시 열었습니다</translation>
    </message>
    <message>
        <source>Changed the settings</source>
        <translation>설정을 변경했습니다</translation>
    </message>
    <message>
        <source>Changed a setting. %1</source>
        <translation>설정을 변경했습니다. %1</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1 (%2)</translation>
    </message>
    <message>
        <source>; </source>
        <translation>; </translation>
    </message>
    <message>
        <source>Finished and locked</source>
        <translation>종료되어 잠김</translation>
    </message>
    <message>
        <source>Reopened</source>
        <translation>다시 열었습니다</translation>
    </message>
    <message>
        <source>not set</source>
        <translation>설정 안 함</translation>
    </message>
</context>
<context>
    <name>SettingsView</name>
    <message>
        <source>Event and rules</source>
        <translation>대회와 규정</translation>
    </message>
    <message>
        <source>Ranking and finals</source>
        <translation>순위와 결선</translation>
    </message>
    <message>
        <source>Pairing</source>
        <translation>대진</translation>
    </message>
    <message>
        <source>Event</source>
        <translation>대회</translation>
    </message>
    <message>
        <source>YYYY-MM-DD</source>
        <translation>YYYY-MM-DD</translation>
    </message>
    <message>
        <source>suggested for this field: %1</source>
        <translation>현재 인원 권장값: %1</translation>
    </message>
    <message>
        <source>This computer</source>
        <translation>이 컴퓨터</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>언어</translation>
    </message>
    <message>
        <source>Dark theme</source>
        <translation>다크 테마</translation>
    </message>
    <message>
        <source>Time and rules, for clocks not yet opened</source>
        <translation>시간과 규정(아직 열지 않은 시계에 적용)</translation>
    </message>
    <message>
        <source>Whole event</source>
        <translation>대회 전체</translation>
    </message>
    <message>
        <source>Main stage</source>
        <translation>예선</translation>
    </message>
    <message>
        <source>Semi-finals</source>
        <translation>준결승</translation>
    </message>
    <message>
        <source>Final</source>
        <translation>결승</translation>
    </message>
    <message>
        <source>Ranking</source>
        <translation>순위</translation>
    </message>
    <message>
        <source>a number, or 64/rounds</source>
        <translation>숫자 또는 64/rounds</translation>
    </message>
    <message>
        <source>the best of each team</source>
        <translation>팀별로 합산할 상위 인원</translation>
    </message>
    <message>
        <source>Finals</source>
        <translation>결선</translation>
    </message>
    <message>
        <source>Back to the usual weights</source>
        <translation>기본 가중치로 되돌리기</translation>
    </message>
    <message>
        <source>Penalty weights</source>
        <translation>벌점 가중치</translation>
    </message>
    <message>
        <source>This division</source>
        <translation>이 부문</translation>
    </message>
    <message>
        <source>Whole division</source>
        <translation>부문 전체</translation>
    </message>
    <message>
        <source>any</source>
        <translation>제한 없음</translation>
    </message>
    <message>
        <source>0 for one table of all</source>
        <translation>0이면 조 없음</translation>
    </message>
    <message>
        <source>into a knockout of %1</source>
        <translation>%1명 토너먼트로</translation>
    </message>
    <message>
        <source>any more players are reserves</source>
        <translation>나머지는 후보 선수</translation>
    </message>
    <message>
        <source>Also for the quarter-finals and the games for places 3 to 8.</source>
        <translation>8강전과 3~8위 결정전에도 적용됩니다.</translation>
    </message>
    <message>
        <source>Also for play-offs, rounds before the quarter-finals, and the women’s and youth titles.</source>
        <translation>플레이오프, 8강 이전 라운드, 여성부와 청소년 타이틀전에도 적용됩니다.</translation>
    </message>
    <message>
        <source>To keep two players apart or give one a fixed table, edit them under Players.</source>
        <translation>두 선수를 떼어 놓거나 테이블을 고정하려면 선수 화면에서 편집하세요.</translation>
    </message>
    <message>
        <source>In the Japanese Swiss the colours are always chosen at the table, and clubs are kept apart only in round 1.</source>
        <translation>일본식 스위스에서는 흑백을 항상 테이블에서 정하고, 같은 클럽은 1라운드에서만 피합니다.</translation>
    </message>
    <message>
        <source>Each round is the pairing with the least total penalty; the usual weights are PAPP’s.</source>
        <translation>각 라운드는 벌점 합계가 가장 작은 대진이며, 기본 가중치는 PAPP와 같습니다.</translation>
    </message>
    <message>
        <source>Where it is held</source>
        <translation>개최지</translation>
    </message>
</context>
<context>
    <name>SetupPanel</name>
    <message>
        <source>Set up the game</source>
        <translation>대국 설정</translation>
    </message>
    <message>
        <source>Players</source>
        <translation>선수</translation>
    </message>
    <message>
        <source>%1’s name</source>
        <translation>%1 이름</translation>
    </message>
    <message>
        <source>%1’s time</source>
        <translation>%1 시간</translation>
    </message>
    <message>
        <source>The same</source>
        <translation>동일</translation>
    </message>
    <message>
        <source>Use this set-up</source>
        <translation>이 설정 사용</translation>
    </message>
</context>
<context>
    <name>Sheet</name>
    <message>
        <source>Close</source>
        <translation>닫기</translation>
    </message>
</context>
<context>
    <name>SheetBuilder</name>
    <message>
        <source>%1, line %2: %3</source>
        <translation>%1, %2행: %3</translation>
    </message>
    <message>
        <source>A list has at most %1 rows.</source>
        <translation>명단은 최대 %1행입니다.</translation>
    </message>
    <message>
        <source>A list has at most %1 cells.</source>
        <translation>명단의 셀은 최대 %1개입니다.</translation>
    </message>
    <message>
        <source>A workbook has at most %1 cells.</source>
        <translation>통합 문서의 셀은 최대 %1개입니다.</translation>
    </message>
</context>
<context>
    <name>SheetReading</name>
    <message>
        <source>Too many games could fit. Fill in more of the squares.</source>
        <translation>후보가 너무 많습니다. 칸을 더 채워 주세요.</translation>
    </message>
    <message>
        <source>One game fits once the sheet is corrected.</source>
        <translation>용지를 고치면 맞는 대국이 하나 있습니다.</translation>
    </message>
    <message>
        <source>One game fits.</source>
        <translation>맞는 대국이 하나 있습니다.</translation>
    </message>
    <message>
        <source>%1 games fit.</source>
        <translation>맞는 대국이 %1개 있습니다.</translation>
    </message>
    <message>
        <source>and %1 more</source>
        <translation>외 %1곳</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>Stops after move %1</source>
        <translation>%1수까지</translation>
    </message>
    <message>
        <source>as written</source>
        <translation>적힌 그대로</translation>
    </message>
    <message>
        <source>Move %1 cannot be right: no square has that number, and no open one fits.</source>
        <translation>%1수가 맞지 않습니다. 그 번호가 적힌 칸이 없고, 비워 둔 칸에도 둘 수 없습니다.</translation>
    </message>
    <message>
        <source>Move %1 cannot be right: %2 is not a legal move there.</source>
        <translation>%1수가 맞지 않습니다. 그 국면에서 %2에는 둘 수 없습니다.</translation>
    </message>
    <message>
        <source>Move %1 cannot be right: the game is over, but %2 still has a number.</source>
        <translation>%1수가 맞지 않습니다. 대국이 끝났는데 %2에 번호가 남아 있습니다.</translation>
    </message>
    <message>
        <source>The sheet stops before move %1, and the game is not over there.</source>
        <translation>용지가 %1수 앞에서 끝나지만 대국은 끝나지 않았습니다.</translation>
    </message>
    <message>
        <source>No game was found that fits the sheet.</source>
        <translation>이 용지에 맞는 대국을 찾지 못했습니다.</translation>
    </message>
    <message>
        <source>Move %1 cannot be right: several squares have that number.</source>
        <translation>%1수가 맞지 않습니다. 그 번호가 적힌 칸이 여럿입니다.</translation>
    </message>
    <message>
        <source>%1 %2</source>
        <translation>%1 %2</translation>
    </message>
    <message>
        <source>If the score is right, the sheet has a slip.</source>
        <translation>점수가 맞다면 용지에 잘못 적힌 곳이 있습니다.</translation>
    </message>
    <message>
        <source>the numbers of moves %1 to %2 are one too low</source>
        <translation>%1~%2수의 번호가 하나씩 작음</translation>
    </message>
    <message>
        <source>the numbers of moves %1 to %2 are one too high</source>
        <translation>%1~%2수의 번호가 하나씩 큼</translation>
    </message>
    <message>
        <source>%1 is move %2, not %3</source>
        <translation>%1은(는) %3이(가) 아니라 %2수</translation>
    </message>
    <message>
        <source>%1 is move %2</source>
        <translation>%1은(는) %2수</translation>
    </message>
    <message>
        <source>%1; %2</source>
        <translation>%1; %2</translation>
    </message>
    <message>
        <source>As written the moves are legal, but give %1. Check the score first.</source>
        <translation>적힌 대로 둘 수 있지만 결과는 %1입니다. 먼저 점수를 확인하세요.</translation>
    </message>
</context>
<context>
    <name>SheetText</name>
    <message>
        <source>%1 has “%2”. A square has a move’s number, “.” for none, or “?” if it cannot be read.</source>
        <translation>%1에 “%2”이(가) 있습니다. 칸에는 수 번호를, 빈칸이면 “.”을, 읽을 수 없으면 “?”를 적습니다.</translation>
    </message>
    <message>
        <source>A sheet has 8 rows of 8 squares, but this has %1 squares.</source>
        <translation>기보 용지는 8칸씩 8줄이지만 %1칸이 있습니다.</translation>
    </message>
    <message>
        <source>A row has 8 squares, but this has %1.</source>
        <translation>한 줄은 8칸이지만 이 줄은 %1칸입니다.</translation>
    </message>
    <message>
        <source>A sheet has 8 rows, but this is a ninth.</source>
        <translation>기보 용지는 8줄이지만 이것은 9번째 줄입니다.</translation>
    </message>
    <message>
        <source>Its encoding is unclear. Save it as UTF-8.</source>
        <translation>인코딩을 알 수 없습니다. UTF-8로 저장하세요.</translation>
    </message>
</context>
<context>
    <name>SiteAddress</name>
    <message>
        <source>Say where the site is to go.</source>
        <translation>공개할 곳을 입력하세요.</translation>
    </message>
    <message>
        <source>Take the password out of the address. It has a place of its own, where it is not shown.</source>
        <translation>주소에서 비밀번호를 빼 주세요. 비밀번호는 보이지 않는 전용 칸에 입력합니다.</translation>
    </message>
    <message>
        <source>That is not a server’s address. It begins with sftp://, ftps:// or, for WebDAV, https://, and ends with the folder, as in sftp://example.org/~/www/open.</source>
        <translation>서버 주소로 읽을 수 없습니다. sftp://, ftps://, WebDAV라면 https://로 시작해 폴더로 끝내세요(예: sftp://example.org/~/www/open).</translation>
    </message>
    <message>
        <source>With http:// anyone could read the password. Use https://.</source>
        <translation>http://로는 누구나 비밀번호를 볼 수 있습니다. https://를 쓰세요.</translation>
    </message>
    <message>
        <source>Give the user name that you have on that server.</source>
        <translation>그 서버의 사용자 이름을 입력하세요.</translation>
    </message>
</context>
<context>
    <name>SiteMirror</name>
    <message>
        <source>That folder (%1) already holds a web page, which would be lost. Name a new folder for this event.</source>
        <translation>그 폴더(%1)에는 이미 웹 페이지가 있어 덮어쓰게 됩니다. 이 대회용 새 폴더를 지정하세요.</translation>
    </message>
    <message>
        <source>That folder (%1) holds the site of another event, which would be lost. Name a new folder for this one.</source>
        <translation>그 폴더(%1)에는 다른 대회의 사이트가 있어 덮어쓰게 됩니다. 새 폴더를 지정하세요.</translation>
    </message>
</context>
<context>
    <name>SitePlace</name>
    <message>
        <source>My web space</source>
        <translation>내 웹 호스팅</translation>
    </message>
    <message>
        <source>A folder</source>
        <translation>폴더</translation>
    </message>
    <message>
        <source>Address</source>
        <translation>주소</translation>
    </message>
    <message>
        <source>Folder</source>
        <translation>폴더</translation>
    </message>
    <message>
        <source>Choose…</source>
        <translation>선택…</translation>
    </message>
    <message>
        <source>The address at which your host takes files, then a new folder for this event. For example ftps://example.org/www/open, sftp://example.org/~/www/open, or for WebDAV https://example.org/dav/open.</source>
        <translation>파일을 올리는 주소 뒤에 이 대회용 새 폴더 이름을 붙입니다. 예: ftps://example.org/www/open, sftp://example.org/~/www/open, WebDAV라면 https://example.org/dav/open</translation>
    </message>
    <message>
        <source>An empty folder for this event, which a web server or another program puts on the internet.</source>
        <translation>이 대회용 빈 폴더입니다. 웹 서버나 다른 프로그램이 인터넷에 올립니다.</translation>
    </message>
    <message>
        <source>User name</source>
        <translation>사용자 이름</translation>
    </message>
    <message>
        <source>Password</source>
        <translation>비밀번호</translation>
    </message>
    <message>
        <source>Leave it empty if this computer has it</source>
        <translation>보관되어 있으면 비워 두세요</translation>
    </message>
    <message>
        <source>Keep it in this computer’s keychain</source>
        <translation>이 컴퓨터의 키체인에 보관</translation>
    </message>
    <message>
        <source>Key file</source>
        <translation>키 파일</translation>
    </message>
    <message>
        <source>Only if your host gave you one</source>
        <translation>호스팅 업체에서 받은 경우에만</translation>
    </message>
    <message>
        <source>Folder to save in</source>
        <translation>저장할 폴더</translation>
    </message>
</context>
<context>
    <name>Spreadsheets</name>
    <message>
        <source>Cannot make the workbook: %1.</source>
        <translation>통합 문서를 만들 수 없습니다: %1.</translation>
    </message>
    <message>
        <source>Cannot make the workbook: %1</source>
        <translation>통합 문서를 만들 수 없습니다: %1</translation>
    </message>
    <message>
        <source>Colours unknown</source>
        <translation>흑백 불명</translation>
    </message>
    <message>
        <source>; </source>
        <translation>; </translation>
    </message>
    <message>
        <source>Standings</source>
        <translation>순위</translation>
    </message>
    <message>
        <source>Rank</source>
        <translation>순위</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>이름</translation>
    </message>
    <message>
        <source>ID</source>
        <translation>회원번호</translation>
    </message>
    <message>
        <source>Country</source>
        <translation>국가</translation>
    </message>
    <message>
        <source>Club</source>
        <translation>클럽</translation>
    </message>
    <message>
        <source>Rating</source>
        <translation>레이팅</translation>
    </message>
    <message>
        <source>Points</source>
        <translation>승점</translation>
    </message>
    <message>
        <source>Brightwell</source>
        <translation>브라이트웰</translation>
    </message>
    <message>
        <source>Discs</source>
        <translation>돌 수</translation>
    </message>
    <message>
        <source>Disc difference</source>
        <translation>돌 차</translation>
    </message>
    <message>
        <source>Buchholz</source>
        <translation>부흐홀츠</translation>
    </message>
    <message>
        <source>Remark</source>
        <translation>비고</translation>
    </message>
    <message>
        <source>Withdrawn</source>
        <translation>중도 포기</translation>
    </message>
    <message>
        <source>Results</source>
        <translation>결과</translation>
    </message>
    <message>
        <source>Round</source>
        <translation>라운드</translation>
    </message>
    <message>
        <source>Table</source>
        <translation>테이블</translation>
    </message>
    <message>
        <source>%1’s ID</source>
        <translation>%1 회원번호</translation>
    </message>
    <message>
        <source>%1’s discs</source>
        <translation>%1 돌 수</translation>
    </message>
    <message>
        <source>%1’s points</source>
        <translation>%1 승점</translation>
    </message>
    <message>
        <source>Moves</source>
        <translation>수순</translation>
    </message>
    <message>
        <source>Bye</source>
        <translation>부전승</translation>
    </message>
    <message>
        <source>Cannot make the workbook: the disk that holds %1 is full.</source>
        <translation>통합 문서를 만들 수 없습니다. %1이(가) 있는 디스크가 가득 찼습니다.</translation>
    </message>
    <message>
        <source>Level: lots decided</source>
        <translation>동률이라 추첨으로 결정</translation>
    </message>
    <message>
        <source>Final ranking</source>
        <translation>최종 순위</translation>
    </message>
    <message>
        <source>Finals</source>
        <translation>결선</translation>
    </message>
    <message>
        <source>Rank in the main stage</source>
        <translation>예선 순위</translation>
    </message>
    <message>
        <source>Main stage</source>
        <translation>예선</translation>
    </message>
    <message>
        <source>Division</source>
        <translation>부문</translation>
    </message>
    <message>
        <source>First player</source>
        <translation>선수 1</translation>
    </message>
    <message>
        <source>Second player</source>
        <translation>선수 2</translation>
    </message>
    <message>
        <source>Grade</source>
        <translation>단급</translation>
    </message>
    <message>
        <source>Players</source>
        <translation>선수</translation>
    </message>
    <message>
        <source>Group</source>
        <translation>조</translation>
    </message>
    <message>
        <source>Teams</source>
        <translation>팀</translation>
    </message>
    <message>
        <source>Team</source>
        <translation>팀</translation>
    </message>
</context>
<context>
    <name>StandAloneWindow</name>
    <message>
        <source>Games on this clock</source>
        <translation>이 시계의 대국</translation>
    </message>
    <message>
        <source>No games yet</source>
        <translation>아직 대국이 없습니다</translation>
    </message>
    <message>
        <source>Every game that is started here is kept, with its moves, times and rulings.</source>
        <translation>여기서 시작한 대국은 수순, 시간, 판정과 함께 모두 보관됩니다.</translation>
    </message>
    <message>
        <source>Put on the clock</source>
        <translation>시계로 불러오기</translation>
    </message>
</context>
<context>
    <name>StandingText</name>
    <message>
        <source>Provisional: one game is still in play</source>
        <translation>잠정 순위: 1국 진행 중</translation>
    </message>
    <message>
        <source>Provisional: %1 games are still in play</source>
        <translation>잠정 순위: %1국 진행 중</translation>
    </message>
    <message>
        <source>Final standings</source>
        <translation>최종 순위</translation>
    </message>
    <message>
        <source>The main stage, before the finals</source>
        <translation>결선 전 예선 순위</translation>
    </message>
    <message>
        <source>bye</source>
        <translation>부전승</translation>
    </message>
    <message>
        <source>lost #%1</source>
        <translation>패 #%1</translation>
    </message>
    <message>
        <source>drew #%1</source>
        <translation>무 #%1</translation>
    </message>
    <message>
        <source>beat #%1</source>
        <translation>승 #%1</translation>
    </message>
    <message>
        <source>v #%1</source>
        <translation>대 #%1</translation>
    </message>
    <message>
        <source>f</source>
        <comment>forfeit, in the crosstable</comment>
        <translation>f</translation>
    </message>
    <message>
        <source>Main stage after round %1</source>
        <translation>예선 순위(%1라운드 종료)</translation>
    </message>
    <message>
        <source>Standings after round %1</source>
        <translation>%1라운드 후 순위</translation>
    </message>
    <message>
        <source>* Level: lots decided the order</source>
        <translation>* 동률이라 추첨으로 순위 결정</translation>
    </message>
    <message>
        <source>Groups after round %1</source>
        <translation>%1라운드 후 조별 순위</translation>
    </message>
    <message>
        <source>Players after round %1</source>
        <translation>%1라운드 후 개인 성적</translation>
    </message>
    <message>
        <source>%1 (moved to another division)</source>
        <translation>%1 (부문 이동)</translation>
    </message>
    <message>
        <source>%1 (withdrawn)</source>
        <translation>%1 (중도 포기)</translation>
    </message>
</context>
<context>
    <name>StandingsView</name>
    <message>
        <source>No standings yet</source>
        <translation>아직 순위가 없습니다</translation>
    </message>
    <message>
        <source>After round %1</source>
        <translation>%1라운드 후</translation>
    </message>
    <message>
        <source>Table</source>
        <translation>순위표</translation>
    </message>
    <message>
        <source>Crosstable</source>
        <translation>전적표</translation>
    </message>
    <message>
        <source>Teams</source>
        <translation>팀</translation>
    </message>
    <message>
        <source>Round %1</source>
        <translation>%1라운드</translation>
    </message>
    <message>
        <source>Each round shows the colour, the result with the opponent’s rank, and own discs (f: a no-show).</source>
        <translation>라운드마다 흑백, 승패와 상대의 순위, 본인의 돌 수를 표시합니다(f: 불참).</translation>
    </message>
    <message>
        <source>Final ranking</source>
        <translation>최종 순위</translation>
    </message>
    <message>
        <source>Main stage</source>
        <translation>예선</translation>
    </message>
    <message>
        <source>They appear with the first round and follow every result as it is entered.</source>
        <translation>첫 라운드부터 표시되며 결과를 입력할 때마다 갱신됩니다.</translation>
    </message>
    <message>
        <source>%1. To change that, see Settings, Players who count.</source>
        <translation>%1. 인원은 설정에서 바꿀 수 있습니다.</translation>
    </message>
    <message>
        <source>Players</source>
        <translation>선수</translation>
    </message>
    <message>
        <source>Each round shows the result with the opponent’s rank, and the margin (f: a no-show).</source>
        <translation>라운드마다 승패와 상대의 순위, 돌 차를 표시합니다(f: 불참).</translation>
    </message>
    <message>
        <source>Choose a player to see their games, round by round.</source>
        <translation>선수를 선택하면 라운드별 대국을 볼 수 있습니다.</translation>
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
        <translation>오델로 대회 운영 프로그램 겸 대국 시계</translation>
    </message>
    <message>
        <source>New event</source>
        <translation>새 대회</translation>
    </message>
    <message>
        <source>Name of the event</source>
        <translation>대회 이름</translation>
    </message>
    <message>
        <source>Kind of event</source>
        <translation>대회 유형</translation>
    </message>
    <message>
        <source>A name is all it needs. The number of rounds is suggested from the field, and everything can be changed under Settings.</source>
        <translation>이름만 있으면 됩니다. 라운드 수는 참가 인원에 맞춰 제안되며, 모든 항목은 설정에서 바꿀 수 있습니다.</translation>
    </message>
    <message>
        <source>Create event</source>
        <translation>대회 만들기</translation>
    </message>
    <message>
        <source>Saved as you go, in %1</source>
        <translation>%1에 자동 저장됩니다</translation>
    </message>
    <message>
        <source>Change…</source>
        <translation>변경…</translation>
    </message>
    <message>
        <source>New here? Try it out on invented players, in the middle of round 3.</source>
        <translation>처음이신가요? 가상의 선수들로 3라운드가 진행 중인 대회에서 연습해 보세요.</translation>
    </message>
    <message>
        <source>Practice event</source>
        <translation>연습 대회</translation>
    </message>
    <message>
        <source>Recent events</source>
        <translation>최근 대회</translation>
    </message>
    <message>
        <source>The season</source>
        <translation>시즌</translation>
    </message>
    <message>
        <source>The events that you create or open will be listed here.</source>
        <translation>만들거나 연 대회가 여기에 표시됩니다.</translation>
    </message>
    <message>
        <source>Open a file…</source>
        <translation>파일 열기…</translation>
    </message>
    <message>
        <source>An Outflank event, a rating file (.ELO) or a PAPP workfile</source>
        <translation>Outflank 대회, 레이팅 파일(.ELO) 또는 PAPP 작업 파일</translation>
    </message>
    <message>
        <source>Restore a backup…</source>
        <translation>백업 복원…</translation>
    </message>
    <message>
        <source>Folder for new events</source>
        <translation>새 대회를 저장할 폴더</translation>
    </message>
    <message>
        <source>Clock on its own</source>
        <translation>시계만 열기</translation>
    </message>
</context>
<context>
    <name>StatusLine</name>
    <message>
        <source>Every change is saved at once in %1</source>
        <translation>모든 변경은 %1에 즉시 저장됩니다</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>실행 취소</translation>
    </message>
    <message>
        <source>Redo</source>
        <translation>재실행</translation>
    </message>
    <message>
        <source>Notes (%1)</source>
        <translation>참고(%1)</translation>
    </message>
    <message>
        <source>Notes</source>
        <translation>비고</translation>
    </message>
</context>
<context>
    <name>StorageBanner</name>
    <message>
        <source>Changes cannot be saved. %1</source>
        <translation>변경 내용을 저장할 수 없습니다. %1</translation>
    </message>
    <message>
        <source>This event is open at another desk. Here you can only look, until that one closes it.</source>
        <translation>이 대회는 다른 본부에 열려 있습니다. 그쪽에서 닫을 때까지 여기서는 보기만 할 수 있습니다.</translation>
    </message>
    <message>
        <source>Carry on in another folder…</source>
        <translation>다른 폴더에서 계속…</translation>
    </message>
    <message>
        <source>Backups…</source>
        <translation>백업…</translation>
    </message>
    <message>
        <source>Folder to carry on in</source>
        <translation>이어서 저장할 폴더</translation>
    </message>
</context>
<context>
    <name>StorageErrors</name>
    <message>
        <source>%1 was saved by a newer version of Outflank (file format %2). Open it with that version.</source>
        <translation>%1 파일은 더 새로운 버전의 Outflank에서 저장되었습니다(파일 형식 %2). 그 버전으로 여세요.</translation>
    </message>
    <message>
        <source>Another window is running the same game in %1.</source>
        <translation>다른 창에서 %1의 같은 대국을 진행하고 있습니다.</translation>
    </message>
    <message>
        <source>%1 is not an Outflank event.</source>
        <translation>%1 파일은 Outflank 대회가 아닙니다.</translation>
    </message>
    <message>
        <source>%1 is damaged (%2).</source>
        <translation>%1 파일이 손상되었습니다(%2).</translation>
    </message>
    <message>
        <source>The disk that holds %1 is full.</source>
        <translation>%1 파일이 있는 디스크가 가득 찼습니다.</translation>
    </message>
    <message>
        <source>%1 is read-only, or was moved while it was open.</source>
        <translation>%1 파일이 읽기 전용이거나 열려 있는 동안 옮겨졌습니다.</translation>
    </message>
    <message>
        <source>Another program is holding %1.</source>
        <translation>다른 프로그램이 %1 파일을 사용 중입니다.</translation>
    </message>
    <message>
        <source>The disk that holds %1 has failed, is full or was pulled.</source>
        <translation>%1 파일이 있는 디스크가 고장 났거나, 가득 찼거나, 분리되었습니다.</translation>
    </message>
    <message>
        <source>Cannot use %1: %2.</source>
        <translation>%1 파일을 사용할 수 없습니다: %2.</translation>
    </message>
    <message>
        <source>The name of %1 is too long. Give it a shorter one.</source>
        <translation>%1의 이름이 너무 깁니다. 더 짧은 이름으로 바꾸세요.</translation>
    </message>
    <message>
        <source>The path of %1 is too long. Put it in another folder.</source>
        <translation>%1의 경로가 너무 깁니다. 다른 폴더에 두세요.</translation>
    </message>
</context>
<context>
    <name>TableBar</name>
    <message>
        <source>A draw is won by</source>
        <translation>무승부 시 승자</translation>
    </message>
    <message>
        <source>Erase last move</source>
        <translation>마지막 수 삭제</translation>
    </message>
    <message>
        <source>Join a desk…</source>
        <translation>본부에 연결…</translation>
    </message>
    <message>
        <source>Set up…</source>
        <translation>설정…</translation>
    </message>
    <message>
        <source>More…</source>
        <translation>기타…</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>시작</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>정지</translation>
    </message>
    <message>
        <source>Pause or end</source>
        <translation>정지·종료</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>뒤로</translation>
    </message>
    <message>
        <source>See the board</source>
        <translation>판 보기</translation>
    </message>
    <message>
        <source>See the clocks</source>
        <translation>시계 보기</translation>
    </message>
    <message>
        <source>Clock only</source>
        <translation>시계만</translation>
    </message>
    <message>
        <source>Board on screen</source>
        <translation>화면 오델로판</translation>
    </message>
    <message>
        <source>With a scribe</source>
        <translation>기록원 입력</translation>
    </message>
    <message>
        <source>Who plays which colour?</source>
        <translation>흑백을 정할까요?</translation>
    </message>
    <message>
        <source>Change the colours</source>
        <translation>흑백 다시 고르기</translation>
    </message>
    <message>
        <source>Hidden disc…</source>
        <translation>돌 가리기…</translation>
    </message>
</context>
<context>
    <name>TableBriefing</name>
    <message>
        <source>There is no game at this table just now. The next one will appear here.</source>
        <translation>지금은 이 테이블에 대국이 없습니다. 다음 대국이 여기에 표시됩니다.</translation>
    </message>
    <message>
        <source>%1: %2. The next game will appear here.</source>
        <translation>%1: %2. 다음 대국이 여기에 표시됩니다.</translation>
    </message>
    <message>
        <source>This pairing was taken back or changed at the desk. Call the director.</source>
        <translation>이 대진은 본부에서 철회되었거나 변경되었습니다. 진행자를 부르세요.</translation>
    </message>
    <message>
        <source>The desk’s record of this game differs from this one. Call the director.</source>
        <translation>본부에 있는 이 대국의 로그가 이 기기와 다릅니다. 진행자를 부르세요.</translation>
    </message>
    <message>
        <source>The event has another result for this game: %1. Call the director.</source>
        <translation>대회에는 이 대국의 결과가 다르게 기록되어 있습니다: %1. 진행자를 부르세요.</translation>
    </message>
    <message>
        <source>The desk has the result. It counts once the director accepts it.</source>
        <translation>결과가 본부에 전달되었습니다. 진행자가 승인하면 반영됩니다.</translation>
    </message>
    <message>
        <source>The result is in the event.</source>
        <translation>결과가 대회에 반영되었습니다.</translation>
    </message>
    <message>
        <source>The director has chosen another device for this game.</source>
        <translation>진행자가 이 대국에 다른 기기를 선택했습니다.</translation>
    </message>
    <message>
        <source>The result is not recorded. The director decides what counts.</source>
        <translation>결과가 기록되지 않았습니다. 반영 여부는 진행자가 정합니다.</translation>
    </message>
    <message>
        <source>It is the desk’s own clock.</source>
        <translation>본부 컴퓨터의 시계입니다.</translation>
    </message>
    <message>
        <source>It is linked as %1.</source>
        <translation>기기 %1입니다.</translation>
    </message>
    <message>
        <source>Another device has this table. %1 To use this one, tell the director: table %2, device %3.</source>
        <translation>다른 기기가 이 테이블을 사용 중입니다. %1 이 기기를 쓰려면 진행자에게 알리세요: 테이블 %2, 기기 %3.</translation>
    </message>
    <message>
        <source>Another device timed this game.</source>
        <translation>이 대국은 다른 기기로 시간을 쟀습니다.</translation>
    </message>
</context>
<context>
    <name>TablePanel</name>
    <message>
        <source>Back</source>
        <translation>뒤로</translation>
    </message>
</context>
<context>
    <name>TableStatuses</name>
    <message>
        <source>No game</source>
        <translation>대국 없음</translation>
    </message>
    <message>
        <source>Linked: %1</source>
        <translation>연결됨: %1</translation>
    </message>
    <message>
        <source>This computer</source>
        <translation>이 컴퓨터</translation>
    </message>
    <message>
        <source>No signal</source>
        <translation>신호 없음</translation>
    </message>
    <message>
        <source>No device</source>
        <translation>기기 없음</translation>
    </message>
    <message>
        <source>Not started</source>
        <translation>시작 전</translation>
    </message>
    <message>
        <source>When last heard: %1</source>
        <translation>마지막 수신 상태: %1</translation>
    </message>
    <message>
        <source>Moved or started again</source>
        <translation>이동 또는 재시작됨</translation>
    </message>
    <message>
        <source>Arbiter called</source>
        <translation>심판 호출됨</translation>
    </message>
    <message>
        <source>Device %1 has typed this table’s code</source>
        <translation>%1 기기가 이 테이블의 코드를 입력했습니다</translation>
    </message>
    <message>
        <source>Device %1 asks for this table</source>
        <translation>%1 기기가 이 테이블을 요청합니다</translation>
    </message>
    <message>
        <source>Confirmed: %1</source>
        <translation>확인됨: %1</translation>
    </message>
    <message>
        <source>Not yet confirmed: %1</source>
        <translation>확인 전: %1</translation>
    </message>
    <message>
        <source>%1. Turns: %2. Black has %3, White %4.</source>
        <translation>%1. %2수 진행. 남은 시간은 흑 %3, 백 %4.</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>Choosing the colours</source>
        <translation>흑백 정하는 중</translation>
    </message>
    <message>
        <source>A result was turned down. The table is free for this game.</source>
        <translation>결과를 거절했습니다. 이 테이블은 비어 있습니다.</translation>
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
        <translation>Outflank 시계</translation>
    </message>
</context>
<context>
    <name>TeamCommands</name>
    <message>
        <source>%1 and %2 changed places in the line-up</source>
        <translation>출전 순서에서 %1 선수와 %2 선수를 맞바꿨습니다</translation>
    </message>
    <message>
        <source>The team %1 is now called %2</source>
        <translation>팀 이름 변경: %1 → %2</translation>
    </message>
</context>
<context>
    <name>TeamText</name>
    <message>
        <source>Only the best player of each team counts</source>
        <translation>각 팀의 최상위 1명만 합산합니다</translation>
    </message>
    <message>
        <source>Only the best %1 players of each team count</source>
        <translation>각 팀의 상위 %1명만 합산합니다</translation>
    </message>
    <message>
        <source>Level on points: the best-placed player decided</source>
        <translation>동점이라 최상위 선수의 순위로 결정</translation>
    </message>
    <message>
        <source>Level: lots decided</source>
        <translation>동률이라 추첨으로 결정</translation>
    </message>
    <message>
        <source>Points</source>
        <translation>승점</translation>
    </message>
    <message>
        <source>Match points</source>
        <translation>팀 승점</translation>
    </message>
    <message>
        <source>Won–drawn–lost</source>
        <translation>승–무–패</translation>
    </message>
    <message>
        <source>Game points</source>
        <translation>개인 승점</translation>
    </message>
    <message>
        <source>Discs</source>
        <translation>돌</translation>
    </message>
    <message>
        <source>Players</source>
        <translation>선수</translation>
    </message>
    <message>
        <source>Players who count</source>
        <translation>합산 선수</translation>
    </message>
    <message>
        <source>Level on match points: game points decided</source>
        <translation>팀 승점이 같아 개인 승점으로 결정</translation>
    </message>
    <message>
        <source>Level on points: discs decided</source>
        <translation>승점이 같아 돌 수로 결정</translation>
    </message>
    <message>
        <source>Level on discs: their own match decided</source>
        <translation>돌 수도 같아 맞대결로 결정</translation>
    </message>
</context>
<context>
    <name>TextFile</name>
    <message>
        <source>This is not a text file.</source>
        <translation>텍스트 파일이 아닙니다.</translation>
    </message>
    <message>
        <source>The text is damaged, or is not %1.</source>
        <translation>텍스트가 손상되었거나 %1 인코딩이 아닙니다.</translation>
    </message>
    <message>
        <source>The line has more than %1 characters.</source>
        <translation>이 줄은 %1자를 넘습니다.</translation>
    </message>
    <message>
        <source>A file of this kind has at most %1 lines.</source>
        <translation>이런 종류의 파일은 최대 %1줄입니다.</translation>
    </message>
    <message>
        <source>%1, line %2: %3</source>
        <translation>%1, %2행: %3</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>The encoding is unclear. Choose the one in which the names read right.</source>
        <translation>인코딩을 알 수 없습니다. 이름이 제대로 읽히는 것을 고르세요.</translation>
    </message>
</context>
<context>
    <name>TieBreakEditor</name>
    <message>
        <source>Tie-break %1</source>
        <translation>동점 처리 %1</translation>
    </message>
    <message>
        <source>None</source>
        <translation>없음</translation>
    </message>
    <message>
        <source>After these, total discs decide, and then lots.</source>
        <translation>그래도 같으면 총 돌 수, 그다음은 추첨으로 정합니다.</translation>
    </message>
</context>
<context>
    <name>TimeEditor</name>
    <message>
        <source>Time for each player</source>
        <translation>선수별 제한 시간</translation>
    </message>
    <message>
        <source>My times</source>
        <translation>내 프리셋</translation>
    </message>
    <message>
        <source>Save as a preset…</source>
        <translation>프리셋으로 저장…</translation>
    </message>
    <message>
        <source>Forget</source>
        <translation>지우기</translation>
    </message>
    <message>
        <source>Name for this time</source>
        <translation>프리셋 이름</translation>
    </message>
    <message>
        <source>Keep</source>
        <translation>저장</translation>
    </message>
    <message>
        <source>20:00 for the game, 3:00+2 with increment, 1:00d10 with delay, 10:00y30 with byo-yomi</source>
        <translation>20:00 대국 전체, 3:00+2 시간 가산, 1:00d10 딜레이, 10:00y30 초읽기</translation>
    </message>
</context>
<context>
    <name>TranscriptCommands</name>
    <message>
        <source>It has no moves.</source>
        <translation>수순이 없습니다.</translation>
    </message>
    <message>
        <source>It does not name both players. Paste its moves into the game.</source>
        <translation>두 선수의 이름이 다 적혀 있지 않습니다. 수순을 해당 대국에 붙여넣으세요.</translation>
    </message>
    <message>
        <source>No player is called “%1”.</source>
        <translation>“%1” 선수가 없습니다.</translation>
    </message>
    <message>
        <source>The two were not paired.</source>
        <translation>두 선수는 대진에서 만난 적이 없습니다.</translation>
    </message>
    <message>
        <source>The two were paired with the other colours.</source>
        <translation>두 선수의 대진은 흑백이 반대입니다.</translation>
    </message>
    <message>
        <source>The two met more than once, and neither round nor score tells when.</source>
        <translation>두 선수가 두 번 이상 만났는데, 라운드나 점수로는 어느 대국인지 알 수 없습니다.</translation>
    </message>
    <message>
        <source>%1 already has other moves.</source>
        <translation>%1에는 이미 다른 기보가 있습니다.</translation>
    </message>
    <message>
        <source>%1, game %2 (%3 – %4): %5</source>
        <translation>%1, %2번째 대국(%3 – %4): %5</translation>
    </message>
    <message>
        <source>Left out. %1</source>
        <translation>제외했습니다. %1</translation>
    </message>
    <message>
        <source>The moves give %1, but the result stays %2.</source>
        <translation>기보상으로는 %1이지만 결과는 %2 그대로 둡니다.</translation>
    </message>
    <message>
        <source>Games attached from %1: %2 of %3</source>
        <translation>%1에서 첨부한 기보: %3국 중 %2국</translation>
    </message>
    <message>
        <source>%1: %2 had Black</source>
        <translation>%1: %2이(가) 흑</translation>
    </message>
</context>
<context>
    <name>Typed</name>
    <message>
        <source>“%1” is not a whole number from %2 to %3.</source>
        <translation>“%1”은(는) %2&#xa0;%3 사이의 정수가 아닙니다.</translation>
    </message>
</context>
<context>
    <name>TypedScore</name>
    <message>
        <source>Type + and the margin if %1 won, or - and the margin if %2 won.</source>
        <translation>%1 선수가 이겼으면 +와 돌 차를, %2 선수가 이겼으면 -와 돌 차를 입력하세요.</translation>
    </message>
    <message>
        <source>There are no draws. Type +0 if %1 held the win at 32–32, or -0 if %2 did.</source>
        <translation>무승부는 없습니다. 32–32 승리권이 %1 선수에게 있으면 +0, %2 선수에게 있으면 -0을 입력하세요.</translation>
    </message>
</context>
<context>
    <name>UndoHistory</name>
    <message>
        <source>Undone: %1</source>
        <translation>실행 취소: %1</translation>
    </message>
    <message>
        <source>Redone: %1</source>
        <translation>재실행: %1</translation>
    </message>
    <message>
        <source>The table has gone on since, so this stays: %1</source>
        <translation>그 뒤 테이블이 진행되어 다음은 그대로 둡니다: %1</translation>
    </message>
</context>
<context>
    <name>ViewParts</name>
    <message>
        <source>No game has been paired yet.</source>
        <translation>아직 대진이 없습니다.</translation>
    </message>
    <message>
        <source>A knockout has no crosstable. Its bracket is under Finals.</source>
        <translation>토너먼트에는 전적표가 없습니다. 대진표는 ‘결선’에 있습니다.</translation>
    </message>
    <message>
        <source>Titles</source>
        <translation>타이틀</translation>
    </message>
    <message>
        <source>The finals follow the last round.</source>
        <translation>결선은 마지막 라운드 뒤에 열립니다.</translation>
    </message>
    <message>
        <source>This event has no finals.</source>
        <translation>결선이 없는 대회입니다.</translation>
    </message>
    <message>
        <source>Prizes are shown once the last game is over.</source>
        <translation>입상자는 마지막 대국이 끝나면 표시됩니다.</translation>
    </message>
    <message>
        <source>Shown %1 s late.</source>
        <translation>%1초 늦게 표시됩니다.</translation>
    </message>
    <message>
        <source>No game is on a linked clock just now.</source>
        <translation>지금은 연결된 시계에서 진행 중인 대국이 없습니다.</translation>
    </message>
    <message>
        <source>Match points: %1</source>
        <translation>승점: %1</translation>
    </message>
</context>
<context>
    <name>WaitSheet</name>
    <message>
        <source>Cancel</source>
        <translation>취소</translation>
    </message>
</context>
<context>
    <name>WhoseDeviceBar</name>
    <message>
        <source>Accept, and from now on trust it as:</source>
        <translation>승인하고 이 기기를 등록:</translation>
    </message>
    <message>
        <source>This table’s clock</source>
        <translation>이 테이블의 시계</translation>
    </message>
    <message>
        <source>Phone of %1</source>
        <translation>%1 휴대폰</translation>
    </message>
</context>
<context>
    <name>WhySheet</name>
    <message>
        <source>Why this pairing?</source>
        <translation>이 대진의 이유</translation>
    </message>
    <message>
        <source>What counts against it</source>
        <translation>벌점 요인</translation>
    </message>
    <message>
        <source>Nothing counts against it.</source>
        <translation>벌점 요인이 없습니다.</translation>
    </message>
    <message>
        <source>Show the figures behind it</source>
        <translation>계산 내역 보기</translation>
    </message>
</context>
<context>
    <name>Wording</name>
    <message>
        <source>Swiss</source>
        <translation>스위스</translation>
    </message>
    <message>
        <source>Swiss, two may meet twice</source>
        <translation>스위스(두 번 대결 허용)</translation>
    </message>
    <message>
        <source>Round robin</source>
        <translation>풀리그</translation>
    </message>
    <message>
        <source>Double round robin</source>
        <translation>더블 풀리그</translation>
    </message>
    <message>
        <source>Club night</source>
        <translation>클럽 모임</translation>
    </message>
    <message>
        <source>Blitz</source>
        <translation>블리츠</translation>
    </message>
    <message>
        <source>National championship</source>
        <translation>전국선수권</translation>
    </message>
    <message>
        <source>World championship</source>
        <translation>세계선수권</translation>
    </message>
    <message>
        <source>Japanese open</source>
        <translation>일본식 오픈</translation>
    </message>
    <message>
        <source>Brightwell</source>
        <translation>브라이트웰</translation>
    </message>
    <message>
        <source>Discs</source>
        <translation>돌 수</translation>
    </message>
    <message>
        <source>Disc difference</source>
        <translation>돌 차</translation>
    </message>
    <message>
        <source>Buchholz</source>
        <translation>부흐홀츠</translation>
    </message>
    <message>
        <source>Head-to-head</source>
        <translation>승자승</translation>
    </message>
    <message>
        <source>Lots</source>
        <translation>추첨</translation>
    </message>
    <message>
        <source>Play-off %1</source>
        <translation>플레이오프 %1</translation>
    </message>
    <message>
        <source>Quarter-final %1</source>
        <translation>8강전 %1</translation>
    </message>
    <message>
        <source>Semi-final %1</source>
        <translation>준결승 %1</translation>
    </message>
    <message>
        <source>Third place</source>
        <translation>3위 결정전</translation>
    </message>
    <message>
        <source>Final</source>
        <translation>결승</translation>
    </message>
    <message>
        <source>%1, women</source>
        <translation>여성 %1</translation>
    </message>
    <message>
        <source>%1, youth</source>
        <translation>청소년 %1</translation>
    </message>
    <message>
        <source>%1, game %2</source>
        <translation>%1 제%2국</translation>
    </message>
    <message>
        <source>%1 wins by walkover</source>
        <translation>%1 부전승</translation>
    </message>
    <message>
        <source>%1 wins %2</source>
        <translation>%1 %2 승</translation>
    </message>
    <message>
        <source>%1 wins on discs, %2</source>
        <translation>%1 돌 수 우세승, %2</translation>
    </message>
    <message>
        <source>%1 wins as the higher seed</source>
        <translation>%1 상위 시드로 승</translation>
    </message>
    <message>
        <source>%1 – %2 %3</source>
        <translation>%1 – %2 %3</translation>
    </message>
    <message>
        <source>Neither appeared</source>
        <translation>양쪽 불참</translation>
    </message>
    <message>
        <source>Both lost</source>
        <translation>양자패</translation>
    </message>
    <message>
        <source>Drawn by the arbiter’s ruling</source>
        <translation>심판 판정 무승부</translation>
    </message>
    <message>
        <source>%1 has the win</source>
        <translation>%1 승리 인정</translation>
    </message>
    <message>
        <source>Lost</source>
        <translation>패</translation>
    </message>
    <message>
        <source>Drew</source>
        <translation>무</translation>
    </message>
    <message>
        <source>Won</source>
        <translation>승</translation>
    </message>
    <message>
        <source>%1 %2</source>
        <translation>%1 %2</translation>
    </message>
    <message>
        <source>no result</source>
        <translation>결과 없음</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1 (%2)</translation>
    </message>
    <message>
        <source>“%1” needs more discs than the board’s 64 squares.</source>
        <translation>“%1”: 돌 수가 판의 64칸을 넘습니다.</translation>
    </message>
    <message>
        <source>No game ends “%1”. Give the discs, such as 40-24.</source>
        <translation>“%1”: 이렇게 끝나는 대국은 없습니다. 40-24처럼 돌 수를 입력하세요.</translation>
    </message>
    <message>
        <source>“%1” is an odd margin. With the empty squares given to the winner it is always even.</source>
        <translation>“%1”: 돌 차가 홀수입니다. 빈칸을 승자에게 주면 돌 차는 항상 짝수입니다.</translation>
    </message>
    <message>
        <source>“%1” does not add up to 64. With the empty squares counted, the score is %2.</source>
        <translation>“%1”: 합이 64가 아닙니다. 빈칸까지 세면 점수는 %2입니다.</translation>
    </message>
    <message>
        <source>In “%1” the number is the winner’s discs, so it is at least 33.</source>
        <translation>“%1”의 숫자는 승자의 돌 수이므로 33 이상이어야 합니다.</translation>
    </message>
    <message>
        <source>This event has no draws. Give =b or =w for the side that holds the right to win 32-32.</source>
        <translation>무승부가 없는 대회입니다. 32-32 승리권을 가진 쪽에 따라 =b 또는 =w를 입력하세요.</translation>
    </message>
    <message>
        <source>“%1” is not a score. Give Black’s side first: 40, 40-24, +16 or =.</source>
        <translation>“%1”은(는) 점수가 아닙니다. 흑 기준으로 입력하세요: 40, 40-24, +16 또는 =.</translation>
    </message>
    <message>
        <source>%1 more</source>
        <translation>그 외 %1개</translation>
    </message>
    <message>
        <source>%1 and %2</source>
        <translation>%1, %2</translation>
    </message>
    <message>
        <source>, </source>
        <translation>, </translation>
    </message>
    <message>
        <source>Drawn opening (XOT)</source>
        <translation>오프닝 추첨(XOT)</translation>
    </message>
    <message>
        <source>The game ends at once</source>
        <translation>즉시 대국 종료</translation>
    </message>
    <message>
        <source>Lost, but played on for discs</source>
        <translation>패배, 돌 수는 계속 두어 결정</translation>
    </message>
    <message>
        <source>Nothing until it is claimed</source>
        <translation>주장할 때까지 계속 진행</translation>
    </message>
    <message>
        <source>Main stage</source>
        <translation>예선</translation>
    </message>
    <message>
        <source>Semi-finals</source>
        <translation>준결승</translation>
    </message>
    <message>
        <source>Not started</source>
        <translation>시작 전</translation>
    </message>
    <message>
        <source>Running</source>
        <translation>진행 중</translation>
    </message>
    <message>
        <source>Paused</source>
        <translation>정지됨</translation>
    </message>
    <message>
        <source>Finished</source>
        <translation>종료</translation>
    </message>
    <message>
        <source>Won by no-show</source>
        <translation>승 (상대 불참)</translation>
    </message>
    <message>
        <source>Lost by no-show</source>
        <translation>패 (불참)</translation>
    </message>
    <message>
        <source>%1 holds the win on a draw</source>
        <translation>%1 무승부 승리권으로 승</translation>
    </message>
    <message>
        <source>Japanese Swiss</source>
        <translation>일본식 스위스</translation>
    </message>
    <message>
        <source>Knockout</source>
        <translation>토너먼트</translation>
    </message>
    <message>
        <source>Team league</source>
        <translation>단체 리그</translation>
    </message>
    <message>
        <source>Team Swiss</source>
        <translation>단체 스위스</translation>
    </message>
    <message>
        <source>Two teams, all against all</source>
        <translation>두 팀 전원 맞대결</translation>
    </message>
    <message>
        <source>By rating</source>
        <translation>레이팅 순</translation>
    </message>
    <message>
        <source>By grade, then rating</source>
        <translation>단급, 레이팅 순</translation>
    </message>
    <message>
        <source>By lot</source>
        <translation>추첨</translation>
    </message>
    <message>
        <source>All-Japan: groups, then a knockout</source>
        <translation>전일본 방식: 조별 리그 후 토너먼트</translation>
    </message>
    <message>
        <source>Club match</source>
        <translation>클럽 대항전</translation>
    </message>
    <message>
        <source>Round of %1, match %2</source>
        <translation>%1강전 %2</translation>
    </message>
    <message>
        <source>Places 5 to 8, match %1</source>
        <translation>5~8위 결정전 %1</translation>
    </message>
    <message>
        <source>Seventh place</source>
        <translation>7위 결정전</translation>
    </message>
    <message>
        <source>Fifth place</source>
        <translation>5위 결정전</translation>
    </message>
    <message>
        <source>Quarter-finals</source>
        <translation>8강전</translation>
    </message>
    <message>
        <source>Round of %1</source>
        <translation>%1강전</translation>
    </message>
    <message>
        <source>one game</source>
        <translation>단판</translation>
    </message>
    <message>
        <source>best of three</source>
        <translation>3번기</translation>
    </message>
    <message>
        <source>best of %1</source>
        <translation>%1번기</translation>
    </message>
    <message>
        <source>%1 games</source>
        <translation>%1판</translation>
    </message>
    <message>
        <source>Group %1</source>
        <translation>%1조</translation>
    </message>
</context>
<context>
    <name>Workbook</name>
    <message>
        <source>Row %1 refers to a text that the workbook does not have.</source>
        <translation>%1행이 통합 문서에 없는 텍스트를 참조합니다.</translation>
    </message>
    <message>
        <source>The workbook has a password. Save a copy without one.</source>
        <translation>통합 문서에 암호가 걸려 있습니다. 암호 없이 사본을 저장하세요.</translation>
    </message>
    <message>
        <source>This is no workbook. Save the list as xlsx, ods or CSV.</source>
        <translation>통합 문서가 아닙니다. 명단을 xlsx, ods 또는 CSV로 저장하세요.</translation>
    </message>
    <message>
        <source>A quotation mark is opened and never closed.</source>
        <translation>따옴표가 닫히지 않았습니다.</translation>
    </message>
</context>
<context>
    <name>WorkbookXml</name>
    <message>
        <source>Its tags are nested more than %1 deep.</source>
        <translation>태그가 %1단계보다 깊게 중첩되어 있습니다.</translation>
    </message>
    <message>
        <source>A workbook has no document type.</source>
        <translation>통합 문서에는 문서 형식 선언이 있으면 안 됩니다.</translation>
    </message>
    <message>
        <source>A tag has more than %1 characters.</source>
        <translation>%1자를 넘는 태그가 있습니다.</translation>
    </message>
    <message>
        <source>The workbook is too large. Copy the list into a workbook of its own.</source>
        <translation>통합 문서가 너무 큽니다. 명단만 새 통합 문서에 복사하세요.</translation>
    </message>
    <message>
        <source>%1, offset %2: %3</source>
        <translation>%1, 오프셋 %2: %3</translation>
    </message>
</context>
<context>
    <name>Wthor</name>
    <message>
        <source>The file is cut short: its header promises %1 records.</source>
        <translation>파일이 중간에 끊겼습니다. 헤더에는 레코드가 %1개라고 적혀 있습니다.</translation>
    </message>
    <message>
        <source>The file goes on after the %1 records of its header.</source>
        <translation>헤더에 적힌 레코드 %1개 뒤에도 내용이 더 있습니다.</translation>
    </message>
    <message>
        <source>%1 is not the number of a square.</source>
        <translation>%1은(는) 칸 번호가 아닙니다.</translation>
    </message>
    <message>
        <source>Left out %1 – %2: WTHOR cannot hold its start.</source>
        <translation>%1 – %2 대국은 시작 배치를 WTHOR에 담을 수 없어 제외했습니다.</translation>
    </message>
    <message>
        <source>Left out %1 – %2, which has no score.</source>
        <translation>%1 – %2 대국은 점수가 없어 제외했습니다.</translation>
    </message>
    <message>
        <source>WTHOR cannot hold all of the name “%1”.</source>
        <translation>WTHOR에는 “%1” 이름을 다 담을 수 없습니다.</translation>
    </message>
    <message>
        <source>Games that stop before %1 empty squares, and so have their real score as the theoretical one: %2.</source>
        <translation>빈칸이 %1개가 되기 전에 끝나 실제 점수를 이론 점수로 적은 대국: %2.</translation>
    </message>
    <message>
        <source>Games written with the board’s score and not the recorded one: %1.</source>
        <translation>기록된 점수 대신 판 위의 점수로 적은 대국: %1.</translation>
    </message>
    <message>
        <source>The file is cut short in its header.</source>
        <translation>파일이 헤더 중간에서 끊겼습니다.</translation>
    </message>
    <message>
        <source>This file holds only WTHOR’s names. Open the .wtb file beside it.</source>
        <translation>이 파일에는 WTHOR의 이름만 들어 있습니다. 같은 폴더의 .wtb 파일을 여세요.</translation>
    </message>
    <message>
        <source>This WTHOR file does not hold games on a board of 8 by 8.</source>
        <translation>이 WTHOR 파일은 8×8 판의 대국이 아닙니다.</translation>
    </message>
    <message>
        <source>A score of %1 is more than 64 discs.</source>
        <translation>점수(%1)가 돌 64개를 넘습니다.</translation>
    </message>
    <message>
        <source>A player is not in %1.</source>
        <translation>%1에 없는 선수가 있습니다.</translation>
    </message>
    <message>
        <source>Names are missing, as there is no %1 beside it.</source>
        <translation>같은 폴더에 %1 파일이 없어 이름이 빠졌습니다.</translation>
    </message>
    <message>
        <source>The search begins at 1 to %1 empty squares.</source>
        <translation>탐색은 빈칸 1~%1개에서 시작할 수 있습니다.</translation>
    </message>
    <message>
        <source>Cancelled. Nothing was written.</source>
        <translation>취소했습니다. 아무것도 저장하지 않았습니다.</translation>
    </message>
</context>
<context>
    <name>ZipArchive</name>
    <message>
        <source>The workbook is cut short or damaged: it ends with no index.</source>
        <translation>통합 문서가 끊겼거나 손상되었습니다. 끝에 색인이 없습니다.</translation>
    </message>
    <message>
        <source>Its part %1 is missing or cannot be unpacked.</source>
        <translation>%1 부분이 없거나 압축을 풀 수 없습니다.</translation>
    </message>
    <message>
        <source>Its part %1 is damaged at offset %2.</source>
        <translation>%1 부분이 오프셋 %2에서 손상되었습니다.</translation>
    </message>
    <message>
        <source>A workbook has at most %1 parts.</source>
        <translation>통합 문서의 구성 파일은 최대 %1개입니다.</translation>
    </message>
</context>
<context>
    <name>main</name>
    <message>
        <source>--join goes with --table, and takes a table’s whole link.</source>
        <translation>--join은 --table과 함께 쓰며, 테이블 링크 전체가 필요합니다.</translation>
    </message>
    <message>
        <source>Tournament manager and game clock for Othello.</source>
        <translation>오델로 대회 운영 프로그램 겸 대국 시계입니다.</translation>
    </message>
    <message>
        <source>Open a practice event in mid-play.</source>
        <translation>진행 중인 연습 대회를 엽니다.</translation>
    </message>
    <message>
        <source>Open a clock on its own.</source>
        <translation>시계만 따로 엽니다.</translation>
    </message>
    <message>
        <source>With --table: link the clock to a desk.</source>
        <translation>--table과 함께: 시계를 본부에 연결합니다.</translation>
    </message>
    <message>
        <source>An event, a rating file or a PAPP workfile.</source>
        <translation>대회, 레이팅 파일 또는 PAPP 작업 파일입니다.</translation>
    </message>
    <message>
        <source>Give one of EVENT, --demo and --table.</source>
        <translation>EVENT, --demo, --table 중 하나만 지정하세요.</translation>
    </message>
</context>
<context>
    <name>outflank::BackupPage</name>
    <message>
        <source>d MMM yyyy, HH:mm</source>
        <translation>yyyy년 M월 d일 HH:mm</translation>
    </message>
    <message>
        <source>Before round 1. Players: %1</source>
        <translation>1라운드 전. 선수: %1명</translation>
    </message>
    <message>
        <source>Round %1</source>
        <translation>%1라운드</translation>
    </message>
    <message>
        <source>Finals</source>
        <translation>결선</translation>
    </message>
    <message>
        <source>%1. Results: %2 of %3</source>
        <translation>%1. 결과: %2/%3</translation>
    </message>
    <message>
        <source>Nothing can be written in %1: it is full or read-only.</source>
        <translation>%1에 쓸 수 없습니다. 공간이 없거나 읽기 전용입니다.</translation>
    </message>
    <message>
        <source>this computer</source>
        <translation>이 컴퓨터</translation>
    </message>
    <message>
        <source>There is no backup in %1.</source>
        <translation>%1에 백업이 없습니다.</translation>
    </message>
    <message>
        <source>%1 It is left as it is. Its newest sound backup is marked below.</source>
        <translation>%1 파일은 그대로 두었습니다. 가장 최근의 정상 백업을 아래에 표시했습니다.</translation>
    </message>
    <message>
        <source>That backup has given way to a newer one. Choose again.</source>
        <translation>그 백업은 새 백업으로 교체되었습니다. 다시 고르세요.</translation>
    </message>
    <message>
        <source>Recent</source>
        <translation>최근</translation>
    </message>
    <message>
        <source>Start of a round</source>
        <translation>라운드 시작</translation>
    </message>
    <message>
        <source>Before a correction or removal</source>
        <translation>정정 또는 삭제 전</translation>
    </message>
    <message>
        <source>Cannot be used</source>
        <translation>사용 불가</translation>
    </message>
</context>
<context>
    <name>outflank::BackupWriter</name>
    <message>
        <source>The disk does not answer.</source>
        <translation>디스크가 응답하지 않습니다.</translation>
    </message>
</context>
<context>
    <name>outflank::Backups</name>
    <message>
        <source>The backup has failed. %1</source>
        <translation>백업에 실패했습니다. %1</translation>
    </message>
</context>
<context>
    <name>outflank::Channel</name>
    <message>
        <source>Messages must be text.</source>
        <translation>메시지는 텍스트여야 합니다.</translation>
    </message>
    <message>
        <source>Too many messages.</source>
        <translation>메시지가 너무 많습니다.</translation>
    </message>
</context>
<context>
    <name>outflank::Correction</name>
    <message>
        <source>Preview</source>
        <translation>미리 보기</translation>
    </message>
    <message>
        <source>%1 had Black. %2.</source>
        <translation>흑: %1 선수. %2.</translation>
    </message>
    <message>
        <source>No result yet</source>
        <translation>아직 결과 없음</translation>
    </message>
    <message>
        <source>Corrected at the desk</source>
        <translation>본부에서 정정</translation>
    </message>
    <message>
        <source>%1.</source>
        <translation>%1.</translation>
    </message>
</context>
<context>
    <name>outflank::Desk</name>
    <message>
        <source>Round %1 of %2</source>
        <translation>%1/%2라운드</translation>
    </message>
    <message>
        <source>Rounds: %1</source>
        <translation>라운드: %1</translation>
    </message>
    <message>
        <source>Rounds suggested for this field: %1</source>
        <translation>현재 인원의 권장 라운드 수: %1</translation>
    </message>
    <message>
        <source>%1 rules, %2</source>
        <translation>%1 규정, %2</translation>
    </message>
    <message>
        <source>Invented players; gone when you close it</source>
        <translation>가상의 선수이며 닫으면 사라집니다</translation>
    </message>
    <message>
        <source>Finish the event</source>
        <translation>대회 종료</translation>
    </message>
    <message>
        <source>Go to the finals</source>
        <translation>결선으로 이동</translation>
    </message>
    <message>
        <source>Publish round %1</source>
        <translation>%1라운드 확정</translation>
    </message>
    <message>
        <source>Pair round %1</source>
        <translation>%1라운드 편성</translation>
    </message>
    <message>
        <source>This file may lack results: the event has carried on in %1.</source>
        <translation>이 파일에는 빠진 결과가 있을 수 있습니다. 대회가 %1에서 이어졌습니다.</translation>
    </message>
    <message>
        <source>The event is now saved in %1. Repeat any step that was refused.</source>
        <translation>이제 대회가 %1에 저장됩니다. 거부된 작업이 있으면 다시 하세요.</translation>
    </message>
    <message>
        <source>Drop one file at a time. Names for PAPP or WTHOR are found beside it.</source>
        <translation>파일은 한 번에 하나씩 놓으세요. PAPP나 WTHOR의 이름 파일은 같은 폴더에서 자동으로 찾습니다.</translation>
    </message>
    <message>
        <source>dropped cells</source>
        <translation>끌어다 놓은 셀</translation>
    </message>
    <message>
        <source>Save the file on this computer first, then drop it here.</source>
        <translation>파일을 먼저 이 컴퓨터에 저장한 뒤 여기에 놓으세요.</translation>
    </message>
    <message>
        <source>Imported as %1</source>
        <translation>%1 파일로 가져왔습니다</translation>
    </message>
    <message>
        <source>%1 is no event. If it lists players, create or open their event first.</source>
        <translation>%1 파일은 대회가 아닙니다. 선수 명단이라면 먼저 대회를 만들거나 여세요.</translation>
    </message>
    <message>
        <source>%1 holds game records. Open their event first.</source>
        <translation>%1 파일은 기보입니다. 먼저 해당 대회를 여세요.</translation>
    </message>
    <message>
        <source>Restored as %1. Check the latest results against the slips. Sharing and copies to a stick are set on each computer.</source>
        <translation>%1 파일로 복원했습니다. 최근 결과를 결과지와 대조하세요. 대회장 공유와 USB 복사는 컴퓨터마다 따로 켜야 합니다.</translation>
    </message>
    <message>
        <source>Finish the division</source>
        <translation>이 부문 종료</translation>
    </message>
    <message>
        <source>Wrote %1. It holds no names and no keys.</source>
        <translation>%1 파일을 저장했습니다. 이름과 키는 들어 있지 않습니다.</translation>
    </message>
</context>
<context>
    <name>outflank::Destination</name>
    <message>
        <source>Give the file a name.</source>
        <translation>파일 이름을 입력하세요.</translation>
    </message>
    <message>
        <source>Wrote %1</source>
        <translation>저장했습니다: %1</translation>
    </message>
    <message>
        <source>This computer has no program to open %1.</source>
        <translation>이 컴퓨터에는 %1 파일을 열 프로그램이 없습니다.</translation>
    </message>
</context>
<context>
    <name>outflank::DraftEditor</name>
    <message>
        <source>Your changes cost nothing. They are marked for all to see.</source>
        <translation>변경해도 벌점은 늘지 않습니다. 변경한 대진은 모두가 볼 수 있게 표시됩니다.</translation>
    </message>
    <message>
        <source>Your changes add %1 to the least penalty of %2. They are marked for all to see.</source>
        <translation>변경으로 최저 벌점 %2점에 %1점이 더해집니다. 변경한 대진은 모두가 볼 수 있게 표시됩니다.</translation>
    </message>
    <message>
        <source>Your changes are marked for all to see.</source>
        <translation>변경한 대국은 모두가 볼 수 있게 표시됩니다.</translation>
    </message>
</context>
<context>
    <name>outflank::EntryPreview</name>
    <message>
        <source>There is nothing to paste. Copy the cells or the names first.</source>
        <translation>붙여넣을 내용이 없습니다. 먼저 셀이나 이름을 복사하세요.</translation>
    </message>
    <message>
        <source>pasted cells</source>
        <translation>붙여넣은 셀</translation>
    </message>
    <message>
        <source>Leave out</source>
        <translation>제외</translation>
    </message>
    <message>
        <source>%1 · %2</source>
        <translation>%1 · %2</translation>
    </message>
    <message>
        <source>Not on the list</source>
        <translation>명단에 없음</translation>
    </message>
    <message>
        <source>Someone else</source>
        <translation>다른 사람</translation>
    </message>
    <message>
        <source>Players: %1</source>
        <translation>선수: %1명</translation>
    </message>
    <message>
        <source>already registered: %1</source>
        <translation>이미 등록됨: %1명</translation>
    </message>
    <message>
        <source>on the federation’s list: %1</source>
        <translation>연맹 명단에 있음: %1명</translation>
    </message>
    <message>
        <source>no federation’s list is loaded to match them to</source>
        <translation>대조할 연맹 명단을 불러오지 않음</translation>
    </message>
    <message>
        <source>to look at: %1</source>
        <translation>확인 필요: %1명</translation>
    </message>
    <message>
        <source>Korean</source>
        <translation>한국어</translation>
    </message>
    <message>
        <source>Japanese</source>
        <translation>일본어</translation>
    </message>
    <message>
        <source>Western European</source>
        <translation>서유럽어</translation>
    </message>
    <message>
        <source>Central European</source>
        <translation>중앙 유럽어</translation>
    </message>
    <message>
        <source>Cyrillic</source>
        <translation>키릴 문자</translation>
    </message>
    <message>
        <source>Greek</source>
        <translation>그리스어</translation>
    </message>
    <message>
        <source>Turkish</source>
        <translation>튀르키예어</translation>
    </message>
    <message>
        <source>Hebrew</source>
        <translation>히브리어</translation>
    </message>
    <message>
        <source>Arabic</source>
        <translation>아랍어</translation>
    </message>
    <message>
        <source>Baltic</source>
        <translation>발트어</translation>
    </message>
    <message>
        <source>Thai</source>
        <translation>태국어</translation>
    </message>
    <message>
        <source>Simplified Chinese</source>
        <translation>중국어 간체</translation>
    </message>
    <message>
        <source>Traditional Chinese</source>
        <translation>중국어 번체</translation>
    </message>
    <message>
        <source>rows left out: %1</source>
        <translation>제외한 행: %1개</translation>
    </message>
    <message>
        <source>%1 to %2</source>
        <translation>%2에 %1명</translation>
    </message>
    <message>
        <source>%1 to %2 (new)</source>
        <translation>%2(새 부문)에 %1명</translation>
    </message>
    <message>
        <source>New in %1, by grade</source>
        <translation>신규: %1(단급 기준)</translation>
    </message>
    <message>
        <source>New in %1</source>
        <translation>신규: %1</translation>
    </message>
    <message>
        <source>, </source>
        <translation>, </translation>
    </message>
    <message>
        <source>Not yet registered</source>
        <translation>신규</translation>
    </message>
    <message>
        <source>placed by grade: %1</source>
        <translation>단급으로 배정: %1명</translation>
    </message>
    <message>
        <source>new: %1</source>
        <translation>신규: %1명</translation>
    </message>
</context>
<context>
    <name>outflank::EventFile</name>
    <message>
        <source>%1 was replaced by another file while it was open.</source>
        <translation>%1 파일이 열려 있는 동안 다른 파일로 바뀌었습니다.</translation>
    </message>
    <message>
        <source>%1 is gone: it was moved or deleted, or its stick was pulled.</source>
        <translation>%1 파일이 없습니다. 옮겨졌거나, 삭제되었거나, USB 메모리가 빠졌습니다.</translation>
    </message>
    <message>
        <source>%1 is read-only, or its folder is.</source>
        <translation>%1 파일이나 그 폴더가 읽기 전용입니다.</translation>
    </message>
    <message>
        <source>Carried on in %1</source>
        <translation>%1에서 이어서 진행</translation>
    </message>
    <message>
        <source>Saved from memory</source>
        <translation>메모리의 내용으로 저장</translation>
    </message>
    <message>
        <source>The disk that holds %1 is full.</source>
        <translation>%1 파일이 있는 디스크가 가득 찼습니다.</translation>
    </message>
</context>
<context>
    <name>outflank::EventFiles</name>
    <message>
        <source>d MMM yyyy</source>
        <translation>yyyy년 M월 d일</translation>
    </message>
    <message>
        <source>%1 (restored)</source>
        <translation>%1 (복원됨)</translation>
    </message>
</context>
<context>
    <name>outflank::ExportPage</name>
    <message>
        <source>Rating file (.ELO)</source>
        <translation>레이팅 파일(.ELO)</translation>
    </message>
    <message>
        <source>What you send to the federation, in PAPP’s layout.</source>
        <translation>연맹에 보내는 파일이며 PAPP 양식을 따릅니다.</translation>
    </message>
    <message>
        <source>Web page</source>
        <translation>웹 페이지</translation>
    </message>
    <message>
        <source>One HTML file with standings, crosstable, rounds and games. It needs nothing else, so it can be mailed or put on any site.</source>
        <translation>순위, 전적표, 라운드, 대국을 담은 HTML 파일 하나입니다. 다른 파일이 필요 없어 메일로 보내거나 어느 사이트에나 올릴 수 있습니다.</translation>
    </message>
    <message>
        <source>Excel workbook</source>
        <translation>Excel 통합 문서</translation>
    </message>
    <message>
        <source>Standings as CSV</source>
        <translation>순위 CSV</translation>
    </message>
    <message>
        <source>A row for each player.</source>
        <translation>선수마다 한 행입니다.</translation>
    </message>
    <message>
        <source>Results as CSV</source>
        <translation>결과 CSV</translation>
    </message>
    <message>
        <source>A row for each game and each bye.</source>
        <translation>대국과 부전승마다 한 행입니다.</translation>
    </message>
    <message>
        <source>PAPP</source>
        <translation>PAPP</translation>
    </message>
    <message>
        <source>A folder with the workfile and the names, to go on in PAPP from here, even in the middle of a round.</source>
        <translation>작업 파일과 이름 파일이 든 폴더입니다. 라운드 도중이라도 PAPP에서 이어서 진행할 수 있습니다.</translation>
    </message>
    <message>
        <source>Games as PGN</source>
        <translation>기보 PGN</translation>
    </message>
    <message>
        <source>Each game that has a transcript, with its players and result.</source>
        <translation>기보가 있는 모든 대국을 선수, 결과와 함께 담습니다.</translation>
    </message>
    <message>
        <source>Games as GGF</source>
        <translation>기보 GGF</translation>
    </message>
    <message>
        <source>Each game that has a transcript, for analysis programs such as NBoard.</source>
        <translation>기보가 있는 모든 대국을 NBoard 같은 분석 프로그램용으로 담습니다.</translation>
    </message>
    <message>
        <source>Games for WTHOR</source>
        <translation>WTHOR용 기보</translation>
    </message>
    <message>
        <source>A folder for the French federation’s game base. Each game is searched for its score under perfect play.</source>
        <translation>프랑스 연맹의 기보 데이터베이스용 폴더입니다. 대국마다 최선 수순의 점수를 탐색합니다.</translation>
    </message>
    <message>
        <source>Plain transcripts</source>
        <translation>텍스트 기보</translation>
    </message>
    <message>
        <source>The moves of one game on each line.</source>
        <translation>한 줄에 한 대국의 수순을 적습니다.</translation>
    </message>
    <message>
        <source>%1 empty squares</source>
        <translation>빈칸 %1개</translation>
    </message>
    <message>
        <source>Writing…</source>
        <translation>저장 중…</translation>
    </message>
    <message>
        <source>Searching game %1 of %2…</source>
        <translation>대국 %1/%2 탐색 중…</translation>
    </message>
    <message>
        <source>Cancelled. Nothing was written.</source>
        <translation>취소했습니다. 아무것도 저장하지 않았습니다.</translation>
    </message>
    <message>
        <source>A sheet each for the standings, the results and the players.</source>
        <translation>순위표, 결과, 선수 명단을 각각의 시트에 담습니다.</translation>
    </message>
    <message>
        <source>Players as CSV</source>
        <translation>선수 명단 CSV</translation>
    </message>
    <message>
        <source>Japanese results text</source>
        <translation>일본식 결과 텍스트</translation>
    </message>
    <message>
        <source>Two lines for each player, with ○ and × and the margins, as clubs in Japan publish results.</source>
        <translation>선수마다 두 줄로 ○, ×, 돌 차를 적습니다. 일본 클럽이 결과를 발표하는 형식입니다.</translation>
    </message>
    <message>
        <source>The results are copied. Paste them into a mail or a web page.</source>
        <translation>결과를 복사했습니다. 메일이나 웹 페이지에 붙여 넣으세요.</translation>
    </message>
</context>
<context>
    <name>outflank::FeaturedBoard</name>
    <message>
        <source>Champion: %1</source>
        <translation>우승: %1</translation>
    </message>
    <message>
        <source>Move %1 · %2</source>
        <translation>%1수 · %2</translation>
    </message>
    <message>
        <source>%1 (on discs, %2)</source>
        <translation>%1 (돌 수 %2)</translation>
    </message>
</context>
<context>
    <name>outflank::FeeForm</name>
    <message>
        <source>Taken today</source>
        <translation>오늘 받은 금액</translation>
    </message>
    <message>
        <source>Owed by those here</source>
        <translation>출석한 선수의 미납</translation>
    </message>
    <message>
        <source>From those not here yet</source>
        <translation>아직 오지 않은 선수</translation>
    </message>
    <message>
        <source>To give back</source>
        <translation>환불할 금액</translation>
    </message>
    <message>
        <source>Players: %1</source>
        <translation>선수: %1명</translation>
    </message>
</context>
<context>
    <name>outflank::FinalsPage</name>
    <message>
        <source>%1 waits for a choice</source>
        <translation>%1 흑백 선택 대기 중</translation>
    </message>
    <message>
        <source>%1 has no result</source>
        <translation>%1 결과 없음</translation>
    </message>
    <message>
        <source>Champion: %1</source>
        <translation>우승: %1</translation>
    </message>
    <message>
        <source>Women: %1</source>
        <translation>여성: %1</translation>
    </message>
    <message>
        <source>Youth: %1</source>
        <translation>청소년: %1</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>%1 wins a draw, so %2 picks the colour.</source>
        <translation>무승부 승리권이 %1 선수에게 있으므로 %2 선수가 흑백을 고릅니다.</translation>
    </message>
    <message>
        <source>%1 waits for a table</source>
        <translation>%1: 테이블 배정 대기</translation>
    </message>
    <message>
        <source>%1, %2</source>
        <translation>%1, %2</translation>
    </message>
    <message>
        <source>The players will choose the colours at the table.</source>
        <translation>흑백은 테이블에서 선수들이 정합니다.</translation>
    </message>
    <message>
        <source>Rank</source>
        <translation>순위</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>이름</translation>
    </message>
</context>
<context>
    <name>outflank::GameAnalysis</name>
    <message>
        <source>Reviewing the game: %1%</source>
        <translation>분석 중: %1%</translation>
    </message>
    <message>
        <source>Searching…</source>
        <translation>탐색 중…</translation>
    </message>
</context>
<context>
    <name>outflank::GameArchive</name>
    <message>
        <source>The game’s log is not saved: %1</source>
        <translation>대국 로그가 저장되지 않았습니다: %1</translation>
    </message>
</context>
<context>
    <name>outflank::GameList</name>
    <message>
        <source>Overrules the clock’s %1</source>
        <translation>시계 결과(%1) 대신 적용</translation>
    </message>
    <message>
        <source>The clock has %1</source>
        <translation>시계 결과: %1</translation>
    </message>
    <message>
        <source>Unconfirmed on the clock: %1</source>
        <translation>시계에서 확인 전: %1</translation>
    </message>
    <message>
        <source>Clock running</source>
        <translation>시계 작동 중</translation>
    </message>
    <message>
        <source>Clock paused</source>
        <translation>시계 정지됨</translation>
    </message>
    <message>
        <source>The transcript gives another score</source>
        <translation>기보와 점수가 다름</translation>
    </message>
    <message>
        <source>At table %1</source>
        <translation>%1번 테이블</translation>
    </message>
    <message>
        <source>Rematch</source>
        <translation>재대결</translation>
    </message>
    <message>
        <source>Set by the director</source>
        <translation>진행자 지정</translation>
    </message>
    <message>
        <source>%1 wins a draw</source>
        <translation>무승부 시 %1 승</translation>
    </message>
    <message>
        <source>Colours unknown</source>
        <translation>흑백 불명</translation>
    </message>
    <message>
        <source>Corrected at the desk</source>
        <translation>본부에서 정정</translation>
    </message>
    <message>
        <source>%1 Press Enter to record that.</source>
        <translation>%1 이대로 기록하려면 Enter를 누르세요.</translation>
    </message>
    <message>
        <source>Cleared at the desk</source>
        <translation>본부에서 지움</translation>
    </message>
    <message>
        <source>Later games rest on this result. To change it, type the new score.</source>
        <translation>이후 대국이 이 결과를 바탕으로 편성되었습니다. 바꾸려면 새 점수를 입력하세요.</translation>
    </message>
    <message>
        <source>Turned down · %1</source>
        <translation>거절함 · %1</translation>
    </message>
</context>
<context>
    <name>outflank::GameRecord</name>
    <message>
        <source>Table %1: %2 – %3</source>
        <translation>테이블 %1: %2 – %3</translation>
    </message>
    <message>
        <source>Recorded: %1</source>
        <translation>기록된 결과: %1</translation>
    </message>
    <message>
        <source>The moves give %1, as recorded.</source>
        <translation>기보상 결과는 %1이며 기록된 결과와 같습니다.</translation>
    </message>
    <message>
        <source>The moves give %1, but the result is %2.</source>
        <translation>기보상으로는 %1이지만 결과는 %2입니다.</translation>
    </message>
    <message>
        <source>The moves are legal, but stop before the end of the game.</source>
        <translation>수순에 오류는 없지만 종국 전에 끊깁니다.</translation>
    </message>
    <message>
        <source>Paste the moves, or click them in on the board.</source>
        <translation>수순을 붙여넣거나 판을 클릭해 입력하세요.</translation>
    </message>
    <message>
        <source>The moves give %1.</source>
        <translation>기보상 결과는 %1입니다.</translation>
    </message>
    <message>
        <source>The moves are legal.</source>
        <translation>수순에 오류가 없습니다.</translation>
    </message>
</context>
<context>
    <name>outflank::Hall</name>
    <message>
        <source>The first message must be a hello.</source>
        <translation>첫 메시지는 hello여야 합니다.</translation>
    </message>
    <message>
        <source>A device’s id has 1 to 64 bytes.</source>
        <translation>기기 ID는 1~64바이트여야 합니다.</translation>
    </message>
    <message>
        <source>This desk has no window in which to approve a code. Use the table’s link.</source>
        <translation>이 본부에는 코드를 승인할 창이 없습니다. 테이블 링크를 사용하세요.</translation>
    </message>
    <message>
        <source>A log from device %1 was refused. %2</source>
        <translation>%1 기기의 로그를 거부했습니다. %2</translation>
    </message>
    <message>
        <source>The director did not let this device in.</source>
        <translation>진행자가 이 기기를 승인하지 않았습니다.</translation>
    </message>
</context>
<context>
    <name>outflank::HallLogs</name>
    <message>
        <source>The log is illegal at event %1: %2.</source>
        <translation>로그의 %1번째 이벤트가 규칙에 어긋납니다: %2.</translation>
    </message>
    <message>
        <source>It was played with other rules or times than the event’s.</source>
        <translation>대회와 다른 규정이나 시간으로 둔 대국입니다.</translation>
    </message>
    <message>
        <source>The score was set at the table, as an arbiter’s ruling.</source>
        <translation>테이블에서 심판 판정으로 정한 점수입니다.</translation>
    </message>
    <message>
        <source>The count is not what the moves give.</source>
        <translation>돌 수가 기보와 맞지 않습니다.</translation>
    </message>
    <message>
        <source>%1 was not recorded: %2</source>
        <translation>%1 결과를 기록하지 못했습니다: %2</translation>
    </message>
    <message>
        <source>Only the winner has confirmed it.</source>
        <translation>승자만 확인했습니다.</translation>
    </message>
    <message>
        <source>The clock did not give out the colours as the event does. Check who won.</source>
        <translation>대회와 다른 방법으로 흑백을 정한 대국입니다. 누가 이겼는지 확인하세요.</translation>
    </message>
</context>
<context>
    <name>outflank::HallPage</name>
    <message>
        <source>This computer only</source>
        <translation>이 컴퓨터만</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1 (%2)</translation>
    </message>
    <message>
        <source>No longer shared. Linked clocks run on, and send their games when you share again.</source>
        <translation>공유를 중지했습니다. 연결된 시계는 계속 작동하며, 다시 공유하면 대국을 전송합니다.</translation>
    </message>
    <message>
        <source>“%1” is not a port. The usual one is %2.</source>
        <translation>“%1”은(는) 포트가 아닙니다. 기본 포트는 %2입니다.</translation>
    </message>
    <message>
        <source>This computer is on no network.</source>
        <translation>이 컴퓨터가 네트워크에 연결되어 있지 않습니다.</translation>
    </message>
    <message>
        <source>Shared on this computer only: no phone can reach it.</source>
        <translation>이 컴퓨터에만 공유했습니다. 휴대폰에서는 접속할 수 없습니다.</translation>
    </message>
    <message>
        <source>Shared in the hall. Print the table cards next.</source>
        <translation>대회장에 공유했습니다. 이제 테이블 카드를 인쇄하세요.</translation>
    </message>
    <message>
        <source>Every table has confirmed the pause.</source>
        <translation>모든 테이블의 정지를 확인했습니다.</translation>
    </message>
    <message>
        <source>Tables that did not start: %1.</source>
        <translation>%1번 테이블이 시작되지 않았습니다.</translation>
    </message>
    <message>
        <source>Tables that have not confirmed the pause: %1.</source>
        <translation>%1번 테이블의 정지가 확인되지 않았습니다.</translation>
    </message>
    <message>
        <source>Tables that did not resume: %1.</source>
        <translation>%1번 테이블이 재개되지 않았습니다.</translation>
    </message>
    <message>
        <source>, </source>
        <translation>, </translation>
    </message>
    <message>
        <source>Table %1: %2</source>
        <translation>테이블 %1: %2</translation>
    </message>
    <message>
        <source>This event was shared. Share it again, so that its tables can send their results.</source>
        <translation>공유 중이던 대회입니다. 테이블이 결과를 보낼 수 있도록 다시 공유하세요.</translation>
    </message>
    <message>
        <source>%1 If another event is shared, choose another port.</source>
        <translation>%1 다른 대회를 공유 중이라면 다른 포트를 고르세요.</translation>
    </message>
    <message>
        <source>No clock is linked at: %1.</source>
        <translation>%1번 테이블에는 연결된 시계가 없습니다.</translation>
    </message>
    <message>
        <source>The colours are not yet chosen at: %1.</source>
        <translation>%1번 테이블은 아직 흑백을 정하지 않았습니다.</translation>
    </message>
    <message>
        <source>The firewall’s settings did not open. Look for “firewall” in the system’s settings.</source>
        <translation>방화벽 설정을 열지 못했습니다. 시스템 설정에서 “방화벽”을 검색하세요.</translation>
    </message>
    <message>
        <source>Checked in from their own phones (%1): %2</source>
        <translation>본인 휴대폰으로 출석(%1명): %2</translation>
    </message>
</context>
<context>
    <name>outflank::HallServer</name>
    <message>
        <source>An event is being shared</source>
        <translation>대회를 공유하고 있습니다</translation>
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
        <translation>대국 없음</translation>
    </message>
    <message>
        <source>Use this device</source>
        <translation>이 기기 사용</translation>
    </message>
    <message>
        <source>Go on there from the desk’s copy</source>
        <translation>본부 사본으로 그 기기에서 계속</translation>
    </message>
    <message>
        <source>Device %1 has this table.</source>
        <translation>%1 기기가 이 테이블을 사용 중입니다.</translation>
    </message>
    <message>
        <source>Device %1 has opened this table too.</source>
        <translation>%1 기기도 이 테이블을 열었습니다.</translation>
    </message>
    <message>
        <source>%1 Its own record: %2</source>
        <translation>%1 이 기기의 로그: %2</translation>
    </message>
    <message>
        <source>Device %1 has typed this table’s code. Check that it shows these letters.</source>
        <translation>%1 기기가 이 테이블의 코드를 입력했습니다. 그 기기에 같은 글자가 보이는지 확인하세요.</translation>
    </message>
    <message>
        <source>Let it in</source>
        <translation>승인</translation>
    </message>
    <message>
        <source>Table %1 has a new link. Its old card no longer works.</source>
        <translation>%1번 테이블의 링크를 새로 만들었습니다. 이전 카드는 더 이상 쓸 수 없습니다.</translation>
    </message>
    <message>
        <source>The desk’s copy of the clock’s record: %1</source>
        <translation>본부에 있는 시계 로그 사본: %1</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
</context>
<context>
    <name>outflank::Host</name>
    <message>
        <source>%1 is not a file.</source>
        <translation>%1은(는) 파일이 아닙니다.</translation>
    </message>
    <message>
        <source>%1 does not exist.</source>
        <translation>%1 파일이 없습니다.</translation>
    </message>
    <message>
        <source>Created “%1”</source>
        <translation>“%1” 대회를 만들었습니다</translation>
    </message>
    <message>
        <source>Restored from a backup</source>
        <translation>백업에서 복원했습니다</translation>
    </message>
    <message>
        <source>From the phone of %1: %2</source>
        <translation>%1 님의 휴대폰에서 수신: %2</translation>
    </message>
</context>
<context>
    <name>outflank::HttpServer</name>
    <message>
        <source>Cannot share on %1, port %2: %3.</source>
        <translation>%1, 포트 %2에서 공유할 수 없습니다: %3.</translation>
    </message>
    <message>
        <source>There is no such page.</source>
        <translation>없는 페이지입니다.</translation>
    </message>
</context>
<context>
    <name>outflank::JoinForm</name>
    <message>
        <source>Looking for the desk at %1…</source>
        <translation>%1에서 본부를 찾는 중…</translation>
    </message>
    <message>
        <source>Ask the director to let device %1 in at table %2.</source>
        <translation>진행자에게 %2번 테이블의 %1 기기를 승인해 달라고 하세요.</translation>
    </message>
</context>
<context>
    <name>outflank::JournalPage</name>
    <message>
        <source>d MMM HH:mm:ss</source>
        <translation>M월 d일 HH:mm:ss</translation>
    </message>
    <message>
        <source>Table %1</source>
        <translation>테이블 %1</translation>
    </message>
    <message>
        <source>Director</source>
        <translation>진행자</translation>
    </message>
    <message>
        <source>Assistant %1</source>
        <translation>도우미 %1</translation>
    </message>
    <message>
        <source>Player %1</source>
        <translation>선수 %1</translation>
    </message>
    <message>
        <source>When</source>
        <translation>시각</translation>
    </message>
    <message>
        <source>Who</source>
        <translation>주체</translation>
    </message>
    <message>
        <source>What</source>
        <translation>내용</translation>
    </message>
    <message>
        <source>Old</source>
        <translation>이전</translation>
    </message>
    <message>
        <source>New</source>
        <translation>이후</translation>
    </message>
    <message>
        <source>Why</source>
        <translation>사유</translation>
    </message>
</context>
<context>
    <name>outflank::LineUps</name>
    <message>
        <source>Withdrawn</source>
        <translation>중도 포기</translation>
    </message>
    <message>
        <source>Reserve</source>
        <translation>후보</translation>
    </message>
    <message>
        <source>Board %1</source>
        <translation>%1번 보드</translation>
    </message>
    <message>
        <source>Sits out</source>
        <translation>결장</translation>
    </message>
</context>
<context>
    <name>outflank::LinkedDevices</name>
    <message>
        <source>That game belongs to another table.</source>
        <translation>다른 테이블의 대국입니다.</translation>
    </message>
    <message>
        <source>%1: device %2 has a record of its own, which ends %3.</source>
        <translation>%1: %2 기기에 별도의 로그가 있으며, 그 결과는 %3입니다.</translation>
    </message>
</context>
<context>
    <name>outflank::LinkedTable</name>
    <message>
        <source>Linked table</source>
        <translation>연결된 테이블</translation>
    </message>
    <message>
        <source>Linked as %1</source>
        <translation>연결됨: %1</translation>
    </message>
    <message>
        <source>No link to the desk</source>
        <translation>본부 연결 끊김</translation>
    </message>
    <message>
        <source>Table %1 · %2</source>
        <translation>테이블 %1 · %2</translation>
    </message>
    <message>
        <source>Looking for the desk at %1…</source>
        <translation>%1에서 본부를 찾는 중…</translation>
    </message>
    <message>
        <source>The desk does not have the result yet. Leave this clock open: it is sent by itself.</source>
        <translation>결과가 아직 본부에 전달되지 않았습니다. 이 시계를 열어 두면 자동으로 전송됩니다.</translation>
    </message>
</context>
<context>
    <name>outflank::LiveBoards</name>
    <message>
        <source>Not yet confirmed: %1</source>
        <translation>확인 전: %1</translation>
    </message>
    <message>
        <source>No signal</source>
        <translation>신호 없음</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>The result waits for the director</source>
        <translation>결과는 운영진의 승인을 기다리는 중입니다</translation>
    </message>
</context>
<context>
    <name>outflank::LiveFeed</name>
    <message>
        <source>Spectators can change nothing.</source>
        <translation>관전자는 아무것도 변경할 수 없습니다.</translation>
    </message>
</context>
<context>
    <name>outflank::OpenClocks</name>
    <message>
        <source>Publish the round before opening a clock.</source>
        <translation>시계를 열기 전에 라운드를 확정하세요.</translation>
    </message>
    <message>
        <source>This game is on a linked table. Its details on the Hall page can move it here.</source>
        <translation>이 대국은 연결된 테이블에서 진행 중입니다. 대회장 페이지의 상세에서 여기로 옮길 수 있습니다.</translation>
    </message>
    <message>
        <source>This pairing was taken back or changed at the desk. Call the director.</source>
        <translation>이 대진은 본부에서 철회되었거나 변경되었습니다. 진행자를 부르세요.</translation>
    </message>
    <message>
        <source>The event has no result for this game.</source>
        <translation>대회에 이 대국의 결과가 없습니다.</translation>
    </message>
    <message>
        <source>The event has another result for this game: %1.</source>
        <translation>대회에는 이 대국의 결과가 다르게 기록되어 있습니다: %1.</translation>
    </message>
    <message>
        <source>%1: the clock is running. Pause it or let the game finish first.</source>
        <translation>%1: 시계가 작동 중입니다. 먼저 정지하거나 대국이 끝날 때까지 기다리세요.</translation>
    </message>
    <message>
        <source>Some of the clocks’ logs could not be stored. Closing again gives them up.</source>
        <translation>일부 시계의 로그를 저장하지 못했습니다. 한 번 더 닫으면 그 로그는 사라집니다.</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>The clock could not be opened. Start “Outflank Clock” from the computer’s menu.</source>
        <translation>시계를 열 수 없습니다. 컴퓨터 메뉴에서 “Outflank 시계”를 실행하세요.</translation>
    </message>
</context>
<context>
    <name>outflank::PaperTranscript</name>
    <message>
        <source>The paper transcript is not saved: %1</source>
        <translation>종이 기보를 저장하지 못했습니다: %1</translation>
    </message>
    <message>
        <source>Choose one to see what differs.</source>
        <translation>하나를 고르면 다른 칸이 표시됩니다.</translation>
    </message>
    <message>
        <source>Searching…</source>
        <translation>탐색 중…</translation>
    </message>
    <message>
        <source>%1 %2</source>
        <translation>%1 %2</translation>
    </message>
</context>
<context>
    <name>outflank::PersonLinks</name>
    <message>
        <source>Too many devices have this link open.</source>
        <translation>이 링크를 연 기기가 너무 많습니다.</translation>
    </message>
    <message>
        <source>The desk is full just now.</source>
        <translation>지금은 본부 접속자가 가득 찼습니다.</translation>
    </message>
    <message>
        <source>A device’s id has 1 to 64 bytes.</source>
        <translation>기기 ID는 1~64바이트여야 합니다.</translation>
    </message>
    <message>
        <source>The first message must be a watch.</source>
        <translation>첫 메시지는 watch여야 합니다.</translation>
    </message>
    <message>
        <source>Too much at once. Wait a moment, and try again.</source>
        <translation>요청이 너무 많습니다. 잠시 후 다시 시도하세요.</translation>
    </message>
</context>
<context>
    <name>outflank::PlayerCard</name>
    <message>
        <source>own points: the opponent withdrew</source>
        <translation>상대 중도 포기로 본인 승점 적용</translation>
    </message>
    <message>
        <source>own points: no game</source>
        <translation>대국이 없어 본인 승점 적용</translation>
    </message>
    <message>
        <source>Rank %1 · Points %2 · Discs %3</source>
        <translation>%1위 · 승점 %2 · 돌 수 %3</translation>
    </message>
    <message>
        <source>%1 · Withdrawn</source>
        <translation>%1 · 중도 포기</translation>
    </message>
    <message>
        <source>With a coefficient of 0, the quotient is the plain total of discs.</source>
        <translation>계수가 0이면 지수는 돌 수의 단순 합계입니다.</translation>
    </message>
    <message>
        <source>Each round adds own discs + C × the opponent’s points. A round with no game, or against someone who has withdrawn, adds 32 + C × own points.</source>
        <translation>라운드마다 본인 돌 수 + C × 상대 승점을 더합니다. 대국이 없었거나 상대가 중도 포기한 라운드는 32 + C × 본인 승점을 더합니다.</translation>
    </message>
    <message>
        <source>%1 C is 64/rounds, and the sum is rounded.</source>
        <translation>%1 C는 64를 라운드 수로 나눈 값이며, 합계는 반올림합니다.</translation>
    </message>
    <message>
        <source>Bye</source>
        <translation>부전승</translation>
    </message>
    <message>
        <source>Absent</source>
        <translation>결장</translation>
    </message>
    <message>
        <source>Won, %1 discs</source>
        <translation>승, 돌 %1개</translation>
    </message>
    <message>
        <source>In play</source>
        <translation>진행 중</translation>
    </message>
    <message>
        <source>%1 (by lot)</source>
        <translation>%1(추첨)</translation>
    </message>
    <message>
        <source>%1 discs</source>
        <translation>돌 %1개</translation>
    </message>
    <message>
        <source>Round</source>
        <translation>라운드</translation>
    </message>
    <message>
        <source>Opponent</source>
        <translation>상대</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>결과</translation>
    </message>
    <message>
        <source>Discs + C × points</source>
        <translation>돌 수 + C × 승점</translation>
    </message>
    <message>
        <source>Adds</source>
        <translation>가산</translation>
    </message>
    <message>
        <source>Brightwell quotient</source>
        <translation>브라이트웰 지수</translation>
    </message>
</context>
<context>
    <name>outflank::PlayerForm</name>
    <message>
        <source>Name</source>
        <translation>이름</translation>
    </message>
    <message>
        <source>Number (provisional)</source>
        <translation>번호(임시)</translation>
    </message>
    <message>
        <source>Federation number</source>
        <translation>회원번호</translation>
    </message>
    <message>
        <source>Family name, Latin</source>
        <translation>성(로마자)</translation>
    </message>
    <message>
        <source>Given name, Latin</source>
        <translation>이름(로마자)</translation>
    </message>
    <message>
        <source>Country</source>
        <translation>국가</translation>
    </message>
    <message>
        <source>Club</source>
        <translation>클럽</translation>
    </message>
    <message>
        <source>Rating</source>
        <translation>레이팅</translation>
    </message>
    <message>
        <source>Year of birth</source>
        <translation>출생연도</translation>
    </message>
    <message>
        <source>Gender (F or M)</source>
        <translation>성별(F 또는 M)</translation>
    </message>
    <message>
        <source>Team</source>
        <translation>팀</translation>
    </message>
    <message>
        <source>Tags, for categories</source>
        <translation>태그(시상 구분용)</translation>
    </message>
    <message>
        <source>Always at table</source>
        <translation>고정 테이블</translation>
    </message>
    <message>
        <source>A player needs a name.</source>
        <translation>선수 이름을 입력하세요.</translation>
    </message>
    <message>
        <source>, </source>
        <translation>, </translation>
    </message>
    <message>
        <source>Town, for namesakes</source>
        <translation>지역(동명이인 구분용)</translation>
    </message>
    <message>
        <source>Fee: %1. %2</source>
        <translation>참가비: %1. %2</translation>
    </message>
    <message>
        <source>Has paid</source>
        <translation>낸 금액</translation>
    </message>
</context>
<context>
    <name>outflank::PlayerList</name>
    <message>
        <source>Withdrawn from round %1 on</source>
        <translation>%1라운드부터 중도 포기</translation>
    </message>
    <message>
        <source>Out of the finals</source>
        <translation>결선 포기</translation>
    </message>
    <message>
        <source>Withdrawn</source>
        <translation>중도 포기</translation>
    </message>
    <message>
        <source>Not checked in</source>
        <translation>미출석</translation>
    </message>
    <message>
        <source>Always at table %1</source>
        <translation>%1번 테이블 고정</translation>
    </message>
    <message>
        <source>Skips round %1</source>
        <translation>%1라운드 결장</translation>
    </message>
    <message>
        <source>Skips rounds %1</source>
        <translation>결장 라운드: %1</translation>
    </message>
    <message>
        <source>Everyone</source>
        <translation>전체</translation>
    </message>
    <message>
        <source>Checked in</source>
        <translation>출석함</translation>
    </message>
    <message>
        <source>Tag: %1</source>
        <translation>태그: %1</translation>
    </message>
    <message>
        <source>%1 registered · %2 checked in</source>
        <translation>등록 %1명 · 출석 %2명</translation>
    </message>
    <message>
        <source>%1 · %2 expected in round %3</source>
        <translation>%1 · %3라운드 출전 예정 %2명</translation>
    </message>
    <message>
        <source>Fee not settled</source>
        <translation>참가비 미정산</translation>
    </message>
    <message>
        <source>Taken %1 · owed %2</source>
        <translation>수납 %1 · 미납 %2</translation>
    </message>
    <message>
        <source>In no team: choose Edit</source>
        <translation>팀 없음: 편집에서 입력</translation>
    </message>
</context>
<context>
    <name>outflank::PlayerSearch</name>
    <message>
        <source>%1 lists no players.</source>
        <translation>%1 파일에 선수가 없습니다.</translation>
    </message>
    <message>
        <source>Loaded the federation’s list: %1 players</source>
        <translation>연맹 명단을 불러왔습니다: %1명</translation>
    </message>
    <message>
        <source>gets a provisional number</source>
        <translation>임시 번호 부여</translation>
    </message>
    <message>
        <source>Add as new</source>
        <translation>새로 추가</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>추가</translation>
    </message>
    <message>
        <source>Checked in</source>
        <translation>출석함</translation>
    </message>
    <message>
        <source>Check in</source>
        <translation>출석</translation>
    </message>
    <message>
        <source>No player has the number %1.</source>
        <translation>번호가 %1인 선수가 없습니다.</translation>
    </message>
    <message>
        <source>Choose the player with ↓, then press Enter.</source>
        <translation>↓로 선수를 고른 뒤 Enter를 누르세요.</translation>
    </message>
    <message>
        <source>Enter adds “%1” as a new player.</source>
        <translation>Enter를 누르면 “%1” 선수를 새로 추가합니다.</translation>
    </message>
    <message>
        <source>Enter adds %1.</source>
        <translation>Enter를 누르면 %1 선수를 추가합니다.</translation>
    </message>
    <message>
        <source>Enter opens the details of %1.</source>
        <translation>Enter를 누르면 %1 선수의 정보를 엽니다.</translation>
    </message>
    <message>
        <source>Enter checks in %1.</source>
        <translation>Enter를 누르면 %1 선수를 출석 처리합니다.</translation>
    </message>
    <message>
        <source>↓ chooses someone else.</source>
        <translation>↓로 다른 사람을 고릅니다.</translation>
    </message>
    <message>
        <source>Several players are called %1. Choose one.</source>
        <translation>이름이 %1인 선수가 여럿입니다. 한 명을 고르세요.</translation>
    </message>
    <message>
        <source>%1 owes %2.</source>
        <translation>%1 선수의 미납 참가비: %2</translation>
    </message>
    <message>
        <source>%1 has paid %2 too much.</source>
        <translation>%1 선수에게 환불할 금액: %2</translation>
    </message>
</context>
<context>
    <name>outflank::PlayersPage</name>
    <message>
        <source>%1 holds an event or games, not a list of players. Use Open in the File menu.</source>
        <translation>%1 파일은 선수 명단이 아니라 대회나 기보입니다. 파일 메뉴의 열기를 사용하세요.</translation>
    </message>
</context>
<context>
    <name>outflank::Preferences</name>
    <message>
        <source>Red</source>
        <translation>빨강</translation>
    </message>
    <message>
        <source>Blue</source>
        <translation>파랑</translation>
    </message>
    <message>
        <source>The system’s language</source>
        <translation>시스템 언어</translation>
    </message>
    <message>
        <source>%1 first, %2 second</source>
        <translation>%1 선공, %2 후공</translation>
    </message>
    <message>
        <source>Give the time a name.</source>
        <translation>프리셋 이름을 입력하세요.</translation>
    </message>
</context>
<context>
    <name>outflank::PrintPage</name>
    <message>
        <source>Whoever scans a table’s card can enter its result. Keep the cards on their tables.</source>
        <translation>테이블 카드를 스캔하면 누구나 그 테이블의 결과를 입력할 수 있습니다. 카드는 해당 테이블에 두세요.</translation>
    </message>
    <message>
        <source>Round %1 is still a draft. Publish it to print it.</source>
        <translation>%1라운드는 아직 초안입니다. 확정한 뒤 인쇄하세요.</translation>
    </message>
    <message>
        <source>%1 table cards</source>
        <translation>%1 테이블 카드</translation>
    </message>
    <message>
        <source>The printer %1 did not take the pages. Save a PDF instead.</source>
        <translation>%1 프린터가 인쇄 작업을 받지 않았습니다. 대신 PDF로 저장하세요.</translation>
    </message>
    <message>
        <source>Sent to %1: %2</source>
        <translation>%1 프린터로 보냈습니다: %2</translation>
    </message>
    <message>
        <source>Table cards</source>
        <translation>테이블 카드</translation>
    </message>
    <message>
        <source>Laying out the pages…</source>
        <translation>페이지를 만드는 중…</translation>
    </message>
    <message>
        <source>Games that are not reviewed yet, and are left out: %1. On the Review page, tick “Review every finished game”.</source>
        <translation>아직 분석하지 않아 빠진 대국: %1. 분석 페이지에서 “끝난 대국을 모두 분석”을 선택하세요.</translation>
    </message>
</context>
<context>
    <name>outflank::PrizesPage</name>
    <message>
        <source>%1 · players: %2 · prizes: %3</source>
        <translation>%1 · 선수: %2명 · 시상: %3명</translation>
    </message>
    <message>
        <source>Another program has changed the categories. Look again, then repeat the step.</source>
        <translation>다른 프로그램이 시상 구분을 변경했습니다. 내용을 확인하고 다시 하세요.</translation>
    </message>
    <message>
        <source>Overall</source>
        <translation>종합</translation>
    </message>
    <message>
        <source>New category</source>
        <translation>새 시상 구분</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>이름</translation>
    </message>
    <message>
        <source>Prizes</source>
        <translation>시상 수</translation>
    </message>
    <message>
        <source>Age from</source>
        <translation>최소 나이</translation>
    </message>
    <message>
        <source>Age up to</source>
        <translation>최대 나이</translation>
    </message>
    <message>
        <source>Rating from</source>
        <translation>최저 레이팅</translation>
    </message>
    <message>
        <source>Rating up to</source>
        <translation>최고 레이팅</translation>
    </message>
    <message>
        <source>Lowest grade</source>
        <translation>최저 단급</translation>
    </message>
    <message>
        <source>Highest grade</source>
        <translation>최고 단급</translation>
    </message>
    <message>
        <source>Gender (F or M)</source>
        <translation>성별(F 또는 M)</translation>
    </message>
    <message>
        <source>Tag</source>
        <translation>태그</translation>
    </message>
</context>
<context>
    <name>outflank::Projector</name>
    <message>
        <source>Top board</source>
        <translation>최상위 대국</translation>
    </message>
    <message>
        <source>The projector is on</source>
        <translation>프로젝터가 켜져 있습니다</translation>
    </message>
    <message>
        <source>All divisions</source>
        <translation>모든 부문</translation>
    </message>
    <message>
        <source>The pairings will appear here</source>
        <translation>여기에 대진이 표시됩니다</translation>
    </message>
    <message>
        <source>The standings will appear here</source>
        <translation>여기에 순위가 표시됩니다</translation>
    </message>
    <message>
        <source>The bracket will appear here</source>
        <translation>여기에 대진표가 표시됩니다</translation>
    </message>
    <message>
        <source>The next game will appear here</source>
        <translation>여기에 다음 대국이 표시됩니다</translation>
    </message>
    <message>
        <source>The podium will appear here</source>
        <translation>여기에 시상대가 표시됩니다</translation>
    </message>
    <message>
        <source>Shown %1 s late.</source>
        <translation>%1초 늦게 표시됩니다.</translation>
    </message>
    <message>
        <source>Everything in turn</source>
        <translation>모두 차례로 표시</translation>
    </message>
    <message>
        <source>Pairings</source>
        <translation>대진</translation>
    </message>
    <message>
        <source>Standings</source>
        <translation>순위</translation>
    </message>
    <message>
        <source>Bracket</source>
        <translation>대진표</translation>
    </message>
    <message>
        <source>Live board</source>
        <translation>실시간 대국</translation>
    </message>
    <message>
        <source>Podium</source>
        <translation>시상대</translation>
    </message>
</context>
<context>
    <name>outflank::PublishPage</name>
    <message>
        <source>Show everyone by initials</source>
        <translation>모두 이니셜로 표시</translation>
    </message>
    <message>
        <source>, </source>
        <translation>, </translation>
    </message>
    <message>
        <source>Players who are so marked: %1</source>
        <translation>이니셜로 표시되는 선수: %1</translation>
    </message>
    <message>
        <source>Cannot write the preview in %1: %2.</source>
        <translation>%1에 미리보기를 쓸 수 없습니다: %2.</translation>
    </message>
    <message>
        <source>No browser opened. Open this file in one before you publish: %1</source>
        <translation>브라우저가 열리지 않았습니다. 공개하기 전에 이 파일을 브라우저에서 여세요: %1</translation>
    </message>
    <message>
        <source>Look at the preview first.</source>
        <translation>먼저 미리보기를 확인하세요.</translation>
    </message>
    <message>
        <source>This event is open at another desk. Publish it from there.</source>
        <translation>이 대회는 다른 창에서 열려 있습니다. 그쪽에서 공개하세요.</translation>
    </message>
    <message>
        <source>Begin the address with sftp://, ftps:// or, for WebDAV, https://. Your host says which it offers.</source>
        <translation>주소는 sftp://, ftps://, WebDAV라면 https://로 시작하세요. 어느 것을 쓸 수 있는지는 호스팅 업체 안내에 있습니다.</translation>
    </message>
    <message>
        <source>Choose a folder, or type its whole path.</source>
        <translation>폴더를 선택하거나 전체 경로를 입력하세요.</translation>
    </message>
    <message>
        <source>There is no key file %1.</source>
        <translation>키 파일 %1이(가) 없습니다.</translation>
    </message>
    <message>
        <source>Sending…</source>
        <translation>보내는 중…</translation>
    </message>
    <message>
        <source>✓ The site is up to date. Last sent at %1.</source>
        <translation>✓ 사이트는 최신 상태입니다. 마지막 전송: %1</translation>
    </message>
    <message>
        <source>The site stands as it was at %1. Outflank keeps trying, and catches up by itself.</source>
        <translation>사이트는 %1 시점 그대로입니다. 계속 다시 시도하며 연결되면 자동으로 반영합니다.</translation>
    </message>
    <message>
        <source>The site has not been sent yet. Outflank keeps trying.</source>
        <translation>사이트를 아직 보내지 못했습니다. 계속 다시 시도합니다.</translation>
    </message>
    <message>
        <source>Not publishing.</source>
        <translation>공개하고 있지 않습니다.</translation>
    </message>
    <message>
        <source>Nothing is published until you have seen the preview.</source>
        <translation>미리보기를 확인하기 전에는 아무것도 공개되지 않습니다.</translation>
    </message>
    <message>
        <source>sending</source>
        <translation>전송 중</translation>
    </message>
    <message>
        <source>live</source>
        <translation>공개 중</translation>
    </message>
    <message>
        <source>waiting</source>
        <translation>대기 중</translation>
    </message>
    <message>
        <source>stopped</source>
        <translation>중지</translation>
    </message>
    <message>
        <source>This computer has no keychain that takes the password, so you will be asked for it next time.</source>
        <translation>이 컴퓨터에는 비밀번호를 보관할 키체인이 없어 다음에도 입력해야 합니다.</translation>
    </message>
    <message>
        <source>This event was being published. Its site is not updated until you start that again.</source>
        <translation>이 대회는 인터넷에 공개 중이었습니다. 다시 시작할 때까지 사이트는 업데이트되지 않습니다.</translation>
    </message>
    <message>
        <source>The site cannot be updated just now. Carry on: it catches up by itself.</source>
        <translation>지금은 사이트를 업데이트할 수 없습니다. 그대로 진행하세요. 나중에 자동으로 반영됩니다.</translation>
    </message>
    <message>
        <source>Publishing has stopped, and needs you.</source>
        <translation>인터넷 공개가 멈췄습니다. 확인해 주세요.</translation>
    </message>
    <message>
        <source>That is the public half of the key. Choose the file of the same name without .pub.</source>
        <translation>그것은 공개 키입니다. 같은 이름에서 .pub이 없는 파일(개인 키)을 선택하세요.</translation>
    </message>
</context>
<context>
    <name>outflank::RatingForm</name>
    <message>
        <source>several on the list have this name</source>
        <translation>명단에 동명이인이 있음</translation>
    </message>
    <message>
        <source>this name is listed under %1</source>
        <translation>명단에는 이 이름의 국가가 %1임</translation>
    </message>
    <message>
        <source>the number belongs to %1</source>
        <translation>%1 선수의 번호임</translation>
    </message>
    <message>
        <source>, </source>
        <translation>, </translation>
    </message>
    <message>
        <source>Use listed %1</source>
        <translation>명단의 %1 사용</translation>
    </message>
    <message>
        <source>Use free %1</source>
        <translation>빈 번호 %1</translation>
    </message>
    <message>
        <source>Every player has a number and a Latin spelling.</source>
        <translation>모든 선수에게 번호와 로마자 표기가 있습니다.</translation>
    </message>
    <message>
        <source>A player with a country is offered a free number.</source>
        <translation>국가가 있는 선수에게는 빈 번호를 추천합니다.</translation>
    </message>
    <message>
        <source>Players whom the federation would reject: %1. %2</source>
        <translation>연맹에서 반려될 선수: %1명. %2</translation>
    </message>
    <message>
        <source>another player here has this name</source>
        <translation>이 대회에 같은 이름의 선수가 또 있음</translation>
    </message>
    <message>
        <source>The federation’s list would offer their numbers.</source>
        <translation>연맹 명단을 불러오면 번호를 제안합니다.</translation>
    </message>
    <message>
        <source>listed as %1</source>
        <translation>명단에는 %1</translation>
    </message>
    <message>
        <source>number neither listed nor new</source>
        <translation>명단에 없는 번호: 신규인지 확인</translation>
    </message>
    <message>
        <source>this name was given %1 before</source>
        <translation>같은 이름에 %1번을 준 적이 있음</translation>
    </message>
    <message>
        <source>this country has no free number left</source>
        <translation>이 국가에 남은 번호 없음</translation>
    </message>
    <message>
        <source>marked new, but the list has this name</source>
        <translation>신규이지만 같은 이름이 명단에 있음</translation>
    </message>
    <message>
        <source>spell the name first: it may be on the list</source>
        <translation>먼저 로마자를 입력(이미 등록되었을 수 있음)</translation>
    </message>
</context>
<context>
    <name>outflank::Replay</name>
    <message>
        <source>%1’s flag falls</source>
        <translation>%1 시간 초과</translation>
    </message>
    <message>
        <source>Move %1 · %2 · %3</source>
        <translation>%1수 · %2 · %3</translation>
    </message>
    <message>
        <source>game over</source>
        <translation>대국 종료</translation>
    </message>
    <message>
        <source>%1 to move</source>
        <translation>%1 차례</translation>
    </message>
    <message>
        <source>Variation from move %1: %2. This is not the game that was played.</source>
        <translation>%1수부터의 변화: %2. 실전 수순이 아닙니다.</translation>
    </message>
    <message>
        <source>Stable discs: Black %1, White %2</source>
        <translation>확정석: 흑 %1, 백 %2</translation>
    </message>
    <message>
        <source>On the clock</source>
        <translation>시계 로그</translation>
    </message>
</context>
<context>
    <name>outflank::ReviewBacklog</name>
    <message>
        <source>The review is not saved: %1</source>
        <translation>분석을 저장하지 못했습니다: %1</translation>
    </message>
    <message>
        <source>All are reviewed.</source>
        <translation>모두 분석했습니다.</translation>
    </message>
    <message>
        <source>Not reviewed yet: %1</source>
        <translation>분석 전: %1</translation>
    </message>
</context>
<context>
    <name>outflank::ReviewPage</name>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>Discs lost: %1</source>
        <translation>돌 손해 합계: %1</translation>
    </message>
    <message>
        <source>Who had Black? Until that is known, the game is in nobody’s report.</source>
        <translation>누가 흑이었습니까? 알기 전에는 이 대국이 보고서에 들어가지 않습니다.</translation>
    </message>
    <message>
        <source>These moves do not give the recorded result, so the game is in nobody’s report. Correct the moves or the result.</source>
        <translation>기보가 기록된 결과와 달라 이 대국은 보고서에 들어가지 않습니다. 기보나 결과를 고치세요.</translation>
    </message>
</context>
<context>
    <name>outflank::RoundsPage</name>
    <message>
        <source>Bye</source>
        <translation>부전승</translation>
    </message>
    <message>
        <source>%1 (set by the director)</source>
        <translation>%1 (진행자 지정)</translation>
    </message>
    <message>
        <source>%1 of %2 results in</source>
        <translation>결과 입력 %1/%2</translation>
    </message>
    <message>
        <source>Bye, set by the director: %1</source>
        <translation>부전승(진행자 지정): %1</translation>
    </message>
    <message>
        <source>Bye: %1</source>
        <translation>부전승: %1</translation>
    </message>
    <message>
        <source>, </source>
        <translation>, </translation>
    </message>
    <message>
        <source>Skipping: %1</source>
        <translation>결장: %1</translation>
    </message>
    <message>
        <source>%1 came late and %2 has the bye. They can still play round %3.</source>
        <translation>%1 선수가 늦게 왔고 %2 선수는 부전승입니다. 두 선수는 지금이라도 %3라운드를 둘 수 있습니다.</translation>
    </message>
    <message>
        <source>%1 and %2 came late. They can still play round %3.</source>
        <translation>%1, %2 선수가 늦게 왔습니다. 두 선수는 지금이라도 %3라운드를 둘 수 있습니다.</translation>
    </message>
    <message>
        <source>That table is in %1. Enter goes there.</source>
        <translation>그 테이블은 %1에 있습니다. Enter를 누르면 이동합니다.</translation>
    </message>
    <message>
        <source>Teams with no match: %1</source>
        <translation>경기가 없는 팀: %1</translation>
    </message>
    <message>
        <source>Win a board with no opponent: %1</source>
        <translation>상대가 없어 부전승: %1</translation>
    </message>
    <message>
        <source>“%1” was not recorded. Press Esc, and type the table’s number first.</source>
        <translation>“%1” 결과는 기록되지 않았습니다. Esc를 누르고 테이블 번호를 먼저 입력하세요.</translation>
    </message>
    <message>
        <source>There is no game at table %1. Press Esc to start again.</source>
        <translation>%1번 테이블에는 대국이 없습니다. Esc를 누르고 다시 입력하세요.</translation>
    </message>
    <message>
        <source>“%1” does not find one player’s game. Press Esc to start again.</source>
        <translation>“%1” 검색으로는 한 선수의 대국을 찾을 수 없습니다. Esc를 누르고 다시 입력하세요.</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>이름</translation>
    </message>
    <message>
        <source>Plays</source>
        <translation>흑백</translation>
    </message>
    <message>
        <source>Against</source>
        <translation>상대</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>결과</translation>
    </message>
</context>
<context>
    <name>outflank::RulesForm</name>
    <message>
        <source>“%1” is not a length of time. Write minutes and seconds, such as 2:00.</source>
        <translation>“%1”은(는) 시간 형식이 아닙니다. 2:00처럼 분과 초로 입력하세요.</translation>
    </message>
    <message>
        <source>A win by forfeit scores 33 to 64 discs, not “%1”.</source>
        <translation>몰수승의 돌 수는 33~64개여야 합니다. 입력한 값: “%1”.</translation>
    </message>
    <message>
        <source>A win by no-show scores 0 to 64 discs, not “%1”.</source>
        <translation>상대가 불참했을 때의 돌 수는 0~64개여야 합니다. 입력한 값: “%1”.</translation>
    </message>
</context>
<context>
    <name>outflank::ScreenChoice</name>
    <message>
        <source>In a window</source>
        <translation>창으로 표시</translation>
    </message>
    <message>
        <source>Fill the main screen</source>
        <translation>주 화면에 전체 화면</translation>
    </message>
    <message>
        <source>Fill screen %1 (%2×%3)</source>
        <translation>화면 %1에 전체 화면 (%2×%3)</translation>
    </message>
</context>
<context>
    <name>outflank::SeasonPage</name>
    <message>
        <source>An older copy of another event here</source>
        <translation>목록에 있는 다른 대회의 이전 사본</translation>
    </message>
    <message>
        <source>%1 of %2 · %3</source>
        <translation>%2명 중 %1위 · %3</translation>
    </message>
    <message>
        <source>Season table</source>
        <translation>시즌 순위표</translation>
    </message>
    <message>
        <source>Events</source>
        <translation>대회</translation>
    </message>
    <message>
        <source>Points</source>
        <translation>승점</translation>
    </message>
    <message>
        <source>Discs</source>
        <translation>돌 수</translation>
    </message>
    <message>
        <source>All events</source>
        <translation>전체 대회</translation>
    </message>
    <message>
        <source>Rank, points</source>
        <translation>순위, 승점</translation>
    </message>
    <message>
        <source>Against</source>
        <translation>상대</translation>
    </message>
    <message>
        <source>Won – drawn – lost</source>
        <translation>승 – 무 – 패</translation>
    </message>
</context>
<context>
    <name>outflank::Seat</name>
    <message>
        <source>Press here, or your Shift key, to start</source>
        <translation>여기나 내 쪽 Shift 키를 눌러 시작</translation>
    </message>
</context>
<context>
    <name>outflank::ServerThread</name>
    <message>
        <source>Too many devices have this table open.</source>
        <translation>이 테이블을 연 기기가 너무 많습니다.</translation>
    </message>
    <message>
        <source>The desk is full just now.</source>
        <translation>지금은 본부 접속자가 가득 찼습니다.</translation>
    </message>
    <message>
        <source>Too many wrong codes. Wait a little, or scan the card.</source>
        <translation>코드를 너무 많이 틀렸습니다. 잠시 기다리거나 카드를 스캔하세요.</translation>
    </message>
    <message>
        <source>No table has that code.</source>
        <translation>그 코드의 테이블이 없습니다.</translation>
    </message>
</context>
<context>
    <name>outflank::SetupForm</name>
    <message>
        <source>The game has begun.</source>
        <translation>대국이 이미 시작되었습니다.</translation>
    </message>
</context>
<context>
    <name>outflank::StandAloneTable</name>
    <message>
        <source>Give the code on the table’s card as well, or the table’s whole link.</source>
        <translation>테이블 카드의 코드도 입력하거나 테이블 링크 전체를 입력하세요.</translation>
    </message>
    <message>
        <source>Unreadable game</source>
        <translation>읽을 수 없는 대국</translation>
    </message>
    <message>
        <source>%1 – %2</source>
        <translation>%1 – %2</translation>
    </message>
    <message>
        <source>d MMM yyyy, HH:mm</source>
        <translation>yyyy년 M월 d일 HH:mm</translation>
    </message>
    <message>
        <source>Unfinished</source>
        <translation>미완료</translation>
    </message>
</context>
<context>
    <name>outflank::StandingsPage</name>
    <message>
        <source>, </source>
        <translation>, </translation>
    </message>
    <message>
        <source>Rank</source>
        <translation>순위</translation>
    </message>
    <message>
        <source>Team</source>
        <translation>팀</translation>
    </message>
    <message>
        <source>Points of all players</source>
        <translation>전원의 승점</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>이름</translation>
    </message>
    <message>
        <source>Country, club</source>
        <translation>국가, 클럽</translation>
    </message>
    <message>
        <source>Points</source>
        <translation>승점</translation>
    </message>
</context>
<context>
    <name>outflank::Table</name>
    <message>
        <source>A game clock is open</source>
        <translation>대국 시계가 열려 있습니다</translation>
    </message>
</context>
<context>
    <name>outflank::Workspace</name>
    <message>
        <source>Pairing %1 players…</source>
        <translation>%1명 대진 편성 중…</translation>
    </message>
    <message>
        <source>Cancelled. Nothing has changed.</source>
        <translation>취소했습니다. 바뀐 것은 없습니다.</translation>
    </message>
    <message>
        <source>The other desk has closed this event. You can work on it here now.</source>
        <translation>다른 본부에서 이 대회를 닫았습니다. 이제 여기서 작업할 수 있습니다.</translation>
    </message>
    <message>
        <source>No event is open.</source>
        <translation>열려 있는 대회가 없습니다.</translation>
    </message>
    <message>
        <source>Not possible here: this event is open at another desk.</source>
        <translation>여기서는 할 수 없습니다. 이 대회는 다른 본부에 열려 있습니다.</translation>
    </message>
    <message>
        <source>Changes can be saved again. Repeat any step that was refused.</source>
        <translation>다시 저장할 수 있습니다. 거부된 작업은 다시 해 주세요.</translation>
    </message>
    <message>
        <source>Opening %1…</source>
        <translation>%1 여는 중…</translation>
    </message>
</context>
</TS>
