<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="ko" sourcelanguage="en">
<context>
    <name>BrowserLink</name>
    <message>
        <source>The desk does not have the result yet. Keep this page open: it is sent by itself.</source>
        <translation>결과가 아직 본부에 전달되지 않았습니다. 이 페이지를 열어 두면 자동으로 전송됩니다.</translation>
    </message>
</context>
<context>
    <name>BrowserTable</name>
    <message>
        <source>Press here to start</source>
        <translation>여기를 눌러 시작</translation>
    </message>
</context>
<context>
    <name>FieldReader</name>
    <message>
        <source>text</source>
        <translation>문자열</translation>
    </message>
    <message>
        <source>true or false</source>
        <translation>true 또는 false</translation>
    </message>
    <message>
        <source>a whole number from %1 to %2</source>
        <translation>%1~%2 사이의 정수</translation>
    </message>
    <message>
        <source>a square from a1 to h8</source>
        <translation>a1~h8 사이의 좌표</translation>
    </message>
    <message>
        <source>one of %1</source>
        <translation>%1 중 하나</translation>
    </message>
    <message>
        <source>“%1” is “%2”, but must be %3.</source>
        <translation>“%1” 값이 “%2”입니다. 허용되는 값: %3.</translation>
    </message>
    <message>
        <source>“%1” is missing.</source>
        <translation>“%1” 항목이 없습니다.</translation>
    </message>
</context>
<context>
    <name>GameWords</name>
    <message>
        <source>Black</source>
        <translation>흑</translation>
    </message>
    <message>
        <source>White</source>
        <translation>백</translation>
    </message>
    <message>
        <source>Club</source>
        <translation>클럽</translation>
    </message>
    <message>
        <source>Blitz</source>
        <translation>블리츠</translation>
    </message>
    <message>
        <source>Bullet</source>
        <translation>불릿</translation>
    </message>
    <message>
        <source>World championship</source>
        <translation>세계선수권</translation>
    </message>
    <message>
        <source>Japan</source>
        <translation>일본</translation>
    </message>
    <message>
        <source>Standard start</source>
        <translation>표준 배치</translation>
    </message>
    <message>
        <source>Swapped diagonal</source>
        <translation>대각선 반대 배치</translation>
    </message>
    <message>
        <source>Classic Reversi</source>
        <translation>클래식 리버시</translation>
    </message>
    <message>
        <source>%1 lost</source>
        <translation>%1 패</translation>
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
        <source>%1 did not appear</source>
        <translation>%1 불참</translation>
    </message>
    <message>
        <source>%1 lost by the arbiter’s ruling</source>
        <translation>%1 심판 판정패</translation>
    </message>
    <message>
        <source>Draw, %1</source>
        <translation>무승부, %1</translation>
    </message>
    <message>
        <source>Both lose, %1</source>
        <translation>양자패, %1</translation>
    </message>
    <message>
        <source>%1 wins</source>
        <translation>%1 승</translation>
    </message>
    <message>
        <source>%1 wins %2</source>
        <translation>%1 %2 승</translation>
    </message>
    <message>
        <source>“%1” is not a square</source>
        <translation>“%1”은(는) 좌표가 아닙니다</translation>
    </message>
    <message>
        <source>%1 is occupied</source>
        <translation>%1 칸에는 이미 돌이 있습니다</translation>
    </message>
    <message>
        <source>%1 flips nothing</source>
        <translation>%1 칸에서는 뒤집을 돌이 없습니다</translation>
    </message>
    <message>
        <source>%1 is outside the centre, which must be filled first</source>
        <translation>%1 칸은 중앙이 아닙니다. 중앙부터 채워야 합니다</translation>
    </message>
    <message>
        <source>%1 comes after the end of the game</source>
        <translation>%1 착수는 대국이 끝난 뒤의 수입니다</translation>
    </message>
    <message>
        <source>Move %1: %2.</source>
        <translation>%1수째: %2.</translation>
    </message>
    <message>
        <source>“%1” is not a time. Write 20:00, 3:00+2 (increment), 1:00d10 (delay) or 10:00y30 (byo-yomi).</source>
        <translation>“%1”은(는) 시간 형식이 아닙니다. 20:00, 3:00+2(시간 가산), 1:00d10(딜레이), 10:00y30(초읽기)처럼 입력하세요.</translation>
    </message>
</context>
<context>
    <name>HallMessages</name>
    <message>
        <source>The message is not a JSON object.</source>
        <translation>메시지가 JSON 객체가 아닙니다.</translation>
    </message>
    <message>
        <source>The message is not of version %1. Desk and table need the same version of Outflank.</source>
        <translation>버전 %1 메시지가 아닙니다. 본부와 테이블의 Outflank 버전이 같아야 합니다.</translation>
    </message>
    <message>
        <source>The message is of no known type.</source>
        <translation>알 수 없는 종류의 메시지입니다.</translation>
    </message>
    <message>
        <source>The message is malformed: %1</source>
        <translation>메시지 형식이 잘못되었습니다: %1</translation>
    </message>
</context>
<context>
    <name>HiddenDiscText</name>
    <message>
        <source>Player %1</source>
        <translation>선수 %1</translation>
    </message>
    <message>
        <source>Who hides the disc?</source>
        <translation>누가 돌을 가립니까?</translation>
    </message>
    <message>
        <source>%1, hide the disc</source>
        <translation>%1 선수, 돌을 가리세요</translation>
    </message>
    <message>
        <source>%1, which side is up?</source>
        <translation>%1 선수, 어느 면이 위일까요?</translation>
    </message>
    <message>
        <source>Who chose the colour?</source>
        <translation>누가 흑백을 골랐습니까?</translation>
    </message>
    <message>
        <source>%1, which do you take?</source>
        <translation>%1 선수, 어느 권리를 가지겠습니까?</translation>
    </message>
    <message>
        <source>%1, which colour do you play?</source>
        <translation>%1 선수, 어느 색으로 두겠습니까?</translation>
    </message>
    <message>
        <source>%1 wins a draw.</source>
        <translation>무승부 시 %1 선수가 이깁니다.</translation>
    </message>
    <message>
        <source>The other player wins a draw.</source>
        <translation>무승부 시에는 상대 선수가 이깁니다.</translation>
    </message>
    <message>
        <source>%1 was up, so %2 guessed wrong.</source>
        <translation>윗면: %1. %2 선수가 틀렸습니다.</translation>
    </message>
    <message>
        <source>%1 was up, so %2 guessed right.</source>
        <translation>윗면: %1. %2 선수가 맞혔습니다.</translation>
    </message>
    <message>
        <source>%1 has hidden the disc.</source>
        <translation>%1 선수가 돌을 가렸습니다.</translation>
    </message>
    <message>
        <source>Choose the side that is up, while %1 looks away.</source>
        <translation>%1 선수가 보지 않을 때 위로 할 면을 고르세요.</translation>
    </message>
    <message>
        <source>The higher grade hides it, or else the elder. The other guesses.</source>
        <translation>단급이 높은 선수(같으면 연장자)가 가리고, 상대가 맞힙니다.</translation>
    </message>
    <message>
        <source>%1 hides it</source>
        <translation>%1 선수가 가림</translation>
    </message>
    <message>
        <source>%1 side up</source>
        <translation>%1 면을 위로</translation>
    </message>
    <message>
        <source>I guess %1</source>
        <translation>예상: %1</translation>
    </message>
    <message>
        <source>We used a real disc</source>
        <translation>실제 돌로 정했습니다</translation>
    </message>
    <message>
        <source>I play %1</source>
        <translation>%1 선택</translation>
    </message>
    <message>
        <source>%1 chose</source>
        <translation>%1 선수가 고름</translation>
    </message>
    <message>
        <source>The choice of colour</source>
        <translation>흑백 선택권</translation>
    </message>
    <message>
        <source>The win at 32–32</source>
        <translation>무승부 승리권</translation>
    </message>
    <message>
        <source>%1 chose %2.</source>
        <translation>%1 선수의 선택: %2.</translation>
    </message>
    <message>
        <source>Player %1 is to hide the disc</source>
        <translation>선수 %1: 돌을 가림</translation>
    </message>
    <message>
        <source>The disc is hidden</source>
        <translation>돌을 가림</translation>
    </message>
    <message>
        <source>The guess is %1</source>
        <translation>예상: %1</translation>
    </message>
    <message>
        <source>A real disc was used</source>
        <translation>실제 돌로 정함</translation>
    </message>
    <message>
        <source>Player %1 has the choice of colour</source>
        <translation>선수 %1: 흑백을 고름</translation>
    </message>
    <message>
        <source>The choice is %1</source>
        <translation>선택: %1</translation>
    </message>
    <message>
        <source>A step of the hidden disc is taken back</source>
        <translation>돌 가리기를 한 단계 되돌림</translation>
    </message>
</context>
<context>
    <name>LogJson</name>
    <message>
        <source>“opening” is a finished game.</source>
        <translation>“opening”이 이미 끝난 대국입니다.</translation>
    </message>
    <message>
        <source>In “opening”: %1</source>
        <translation>“opening” 오류: %1</translation>
    </message>
    <message>
        <source>“illegal_move” is “%1”, but must be loss or refuse.</source>
        <translation>“illegal_move”는 loss 또는 refuse여야 합니다. 현재 값: “%1”.</translation>
    </message>
    <message>
        <source>A game log has at most %1 events.</source>
        <translation>대국 로그의 이벤트는 최대 %1개입니다.</translation>
    </message>
    <message>
        <source>Time goes back, from %1 to %2.</source>
        <translation>시간이 거꾸로 갑니다: %1 → %2.</translation>
    </message>
    <message>
        <source>event %1: %2</source>
        <translation>이벤트 %1: %2</translation>
    </message>
    <message>
        <source>“until” is %1, which is before the last event.</source>
        <translation>“until” 값(%1)이 마지막 이벤트보다 앞섭니다.</translation>
    </message>
    <message>
        <source>“events” must be a list.</source>
        <translation>“events”는 목록이어야 합니다.</translation>
    </message>
    <message>
        <source>“events” is missing.</source>
        <translation>“events”가 없습니다.</translation>
    </message>
</context>
<context>
    <name>Page</name>
    <message>
        <source>Linked as %1</source>
        <translation>연결됨: %1</translation>
    </message>
    <message>
        <source>No link to the desk</source>
        <translation>본부 연결 끊김</translation>
    </message>
    <message>
        <source>%1’s clock</source>
        <translation>%1 시계</translation>
    </message>
    <message>
        <source>A draw is won by</source>
        <translation>무승부 시 승자</translation>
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
        <source>Arbiter called</source>
        <translation>심판 호출됨</translation>
    </message>
    <message>
        <source>Erase last move</source>
        <translation>마지막 수 삭제</translation>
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
        <source>More…</source>
        <translation>기타…</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>시작</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>뒤로</translation>
    </message>
    <message>
        <source>Looking for the desk…</source>
        <translation>본부를 찾는 중…</translation>
    </message>
    <message>
        <source>Ask the director to let device %1 in at table %2.</source>
        <translation>진행자에게 %2번 테이블의 %1 기기를 승인해 달라고 하세요.</translation>
    </message>
    <message>
        <source>Use this device as a table’s clock</source>
        <translation>이 기기를 테이블 시계로 사용</translation>
    </message>
    <message>
        <source>The code on the table’s card</source>
        <translation>테이블 카드에 적힌 코드</translation>
    </message>
    <message>
        <source>Ask the desk</source>
        <translation>본부에 요청</translation>
    </message>
    <message>
        <source>This browser cannot store the game. Do not reload the page.</source>
        <translation>이 브라우저에는 대국을 저장할 수 없습니다. 페이지를 새로 고치지 마세요.</translation>
    </message>
    <message>
        <source>The result goes to the event once it is confirmed.</source>
        <translation>결과를 확인하면 대회에 반영됩니다.</translation>
    </message>
    <message>
        <source>The game cannot be read: %1</source>
        <translation>대국을 읽을 수 없습니다: %1</translation>
    </message>
    <message>
        <source>Find my table</source>
        <translation>내 테이블 찾기</translation>
    </message>
    <message>
        <source>Results</source>
        <translation>결과</translation>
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
        <source>Finals</source>
        <translation>결선</translation>
    </message>
    <message>
        <source>Live boards</source>
        <translation>실시간 중계</translation>
    </message>
    <message>
        <source>Nobody of that name is in this list.</source>
        <translation>명단에 그런 이름이 없습니다.</translation>
    </message>
    <message>
        <source>Your name</source>
        <translation>내 이름</translation>
    </message>
    <message>
        <source>No link to the desk. This page may be out of date.</source>
        <translation>본부와 연결이 끊겼습니다. 최신 내용이 아닐 수 있습니다.</translation>
    </message>
    <message>
        <source>This table is open in another tab</source>
        <translation>이 테이블이 다른 탭에 열려 있습니다</translation>
    </message>
    <message>
        <source>Use this tab</source>
        <translation>이 탭 사용</translation>
    </message>
    <message>
        <source>Before the game</source>
        <translation>대국 전</translation>
    </message>
    <message>
        <source>Count after playing out</source>
        <translation>끝까지 둔 뒤의 돌 수</translation>
    </message>
    <message>
        <source>Final count</source>
        <translation>최종 돌 수</translation>
    </message>
    <message>
        <source>End the game?</source>
        <translation>대국을 끝낼까요?</translation>
    </message>
    <message>
        <source>Arbiter</source>
        <translation>심판</translation>
    </message>
    <message>
        <source>Display</source>
        <translation>화면</translation>
    </message>
    <message>
        <source>Spare desk</source>
        <translation>예비 본부</translation>
    </message>
    <message>
        <source>Table %1</source>
        <translation>테이블 %1</translation>
    </message>
    <message>
        <source>Paused</source>
        <translation>정지됨</translation>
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
        <source>Played out…</source>
        <translation>끝까지 두기…</translation>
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
        <source>Next game: %1</source>
        <translation>다음 대국: %1</translation>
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
        <source>See the board</source>
        <translation>판 보기</translation>
    </message>
    <message>
        <source>Call not sent yet</source>
        <translation>호출 전송 대기 중</translation>
    </message>
    <message>
        <source>Call the arbiter</source>
        <translation>심판 호출</translation>
    </message>
    <message>
        <source>Spare desk…</source>
        <translation>예비 본부…</translation>
    </message>
    <message>
        <source>Swap sides</source>
        <translation>자리 바꾸기</translation>
    </message>
    <message>
        <source>Turn the far half round</source>
        <translation>맞은편 화면 뒤집기</translation>
    </message>
    <message>
        <source>Show legal moves</source>
        <translation>둘 수 있는 곳 표시</translation>
    </message>
    <message>
        <source>Sounds</source>
        <translation>소리</translation>
    </message>
    <message>
        <source>Full screen</source>
        <translation>전체 화면</translation>
    </message>
    <message>
        <source>If the screen goes dark during a game, set the phone’s auto-lock to never.</source>
        <translation>대국 중 화면이 꺼지면 휴대폰의 자동 잠금을 ‘안 함’으로 설정하세요.</translation>
    </message>
    <message>
        <source>Only if the director has moved to another computer. The desk is now at %1.</source>
        <translation>진행자가 다른 컴퓨터로 옮겼을 때만 사용하세요. 현재 본부 주소: %1.</translation>
    </message>
    <message>
        <source>The spare desk’s address</source>
        <translation>예비 본부 주소</translation>
    </message>
    <message>
        <source>Use this desk</source>
        <translation>이 본부 사용</translation>
    </message>
    <message>
        <source>“%1” is not a desk’s address, such as 192.168.1.20:8642.</source>
        <translation>“%1”은(는) 본부 주소가 아닙니다. 예: 192.168.1.20:8642.</translation>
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
        <source>Record this</source>
        <translation>이대로 기록</translation>
    </message>
    <message>
        <source>Minutes and seconds</source>
        <translation>분과 초</translation>
    </message>
    <message>
        <source>Whose</source>
        <translation>대상</translation>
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
        <source>Offender</source>
        <translation>반칙한 쪽</translation>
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
        <source>The board and both times go back to the start. The desk keeps the game so far.</source>
        <translation>판과 양쪽 시간이 처음으로 돌아갑니다. 지금까지의 대국은 본부에 보관됩니다.</translation>
    </message>
    <message>
        <source>Start again</source>
        <translation>다시 시작</translation>
    </message>
    <message>
        <source>Kind of foul</source>
        <translation>반칙 종류</translation>
    </message>
    <message>
        <source>%1’s discs</source>
        <translation>%1 돌 수</translation>
    </message>
    <message>
        <source>Table %1 – Outflank</source>
        <translation>테이블 %1 – Outflank</translation>
    </message>
    <message>
        <source>The clock could not be loaded (%1). Reload the page, or try another browser.</source>
        <translation>시계를 불러오지 못했습니다(%1). 페이지를 새로 고치거나 다른 브라우저를 사용하세요.</translation>
    </message>
    <message>
        <source>Correct the count…</source>
        <translation>돌 수 고치기…</translation>
    </message>
    <message>
        <source>The game is over</source>
        <translation>대국 종료</translation>
    </message>
    <message>
        <source>The winner may stop at any point. Type both sides’ discs; the empty squares go to the loser.</source>
        <translation>승자는 언제든 그만둘 수 있습니다. 양쪽의 돌 수를 입력하세요. 빈칸은 패자의 몫입니다.</translation>
    </message>
    <message>
        <source>All divisions</source>
        <translation>모든 부문</translation>
    </message>
    <message>
        <source>Change the colours</source>
        <translation>흑백 다시 고르기</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>언어</translation>
    </message>
    <message>
        <source>Type the discs on the board. On a full board one number is enough; with empty squares, give both.</source>
        <translation>판 위의 돌 수를 입력하세요. 판이 다 찼으면 한쪽 숫자만, 빈칸이 있으면 둘 다 입력하세요.</translation>
    </message>
    <message>
        <source>with moves</source>
        <translation>기보 있음</translation>
    </message>
    <message>
        <source>On now</source>
        <translation>현재 대국</translation>
    </message>
    <message>
        <source>Round %1</source>
        <translation>%1라운드</translation>
    </message>
    <message>
        <source>Which games</source>
        <translation>표시할 대국</translation>
    </message>
    <message>
        <source>Only this table</source>
        <translation>테이블 번호로 찾기</translation>
    </message>
    <message>
        <source>There is no game here.</source>
        <translation>해당하는 대국이 없습니다.</translation>
    </message>
    <message>
        <source>Take back</source>
        <translation>취소</translation>
    </message>
    <message>
        <source>Check in</source>
        <translation>출석</translation>
    </message>
    <message>
        <source>Take back the check-in of %1</source>
        <translation>%1 출석 취소</translation>
    </message>
    <message>
        <source>Check in %1</source>
        <translation>%1 출석 처리</translation>
    </message>
    <message>
        <source>%1 is not checked in.</source>
        <translation>%1 선수는 미출석입니다.</translation>
    </message>
    <message>
        <source>%1 is checked in.</source>
        <translation>%1 선수를 출석 처리했습니다.</translation>
    </message>
    <message>
        <source>Everyone is checked in.</source>
        <translation>모두 출석했습니다.</translation>
    </message>
    <message>
        <source>Find a player</source>
        <translation>선수 찾기</translation>
    </message>
    <message>
        <source>And %1 more. Type more of the name.</source>
        <translation>%1명이 더 있습니다. 이름을 더 입력하세요.</translation>
    </message>
    <message>
        <source>Assistant %1</source>
        <translation>도우미 %1</translation>
    </message>
    <message>
        <source>Check-in</source>
        <translation>출석 확인</translation>
    </message>
    <message>
        <source>Nothing was sent. Try again once the link is back.</source>
        <translation>전송되지 않았습니다. 연결이 돌아오면 다시 시도하세요.</translation>
    </message>
    <message>
        <source>The link broke before the desk answered. Once it is back, see whether this has arrived.</source>
        <translation>본부가 응답하기 전에 연결이 끊겼습니다. 연결이 돌아오면 전달되었는지 확인하세요.</translation>
    </message>
    <message>
        <source>%1 wins at 32–32</source>
        <translation>32–32에서 %1 승</translation>
    </message>
    <message>
        <source>The discs were counted</source>
        <translation>돌 수로 결정</translation>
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
        <source>%1 did not appear</source>
        <translation>%1 불참</translation>
    </message>
    <message>
        <source>Neither appeared</source>
        <translation>양쪽 불참</translation>
    </message>
    <message>
        <source>Recorded: %1</source>
        <translation>기록된 결과: %1</translation>
    </message>
    <message>
        <source>Change it</source>
        <translation>수정</translation>
    </message>
    <message>
        <source>Send it</source>
        <translation>보내기</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>다음</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>취소</translation>
    </message>
    <message>
        <source>%1 (Black)</source>
        <translation>%1(흑)</translation>
    </message>
    <message>
        <source>%1 (White)</source>
        <translation>%1(백)</translation>
    </message>
    <message>
        <source>Discs of %1, if they are counted</source>
        <translation>%1 돌 수(세는 경우)</translation>
    </message>
    <message>
        <source>Discs of %1</source>
        <translation>%1 돌 수</translation>
    </message>
    <message>
        <source>How it ended</source>
        <translation>종료 사유</translation>
    </message>
    <message>
        <source>The moves. To add only these, leave the discs empty.</source>
        <translation>기보. 기보만 추가하려면 돌 수를 비워 두세요.</translation>
    </message>
    <message>
        <source>The moves, if you have them</source>
        <translation>기보(있는 경우)</translation>
    </message>
    <message>
        <source>Are you %1?</source>
        <translation>%1 님이 맞습니까?</translation>
    </message>
    <message>
        <source>This phone can take only one name, and the director sees which.</source>
        <translation>이 휴대폰으로는 이름을 하나만 고를 수 있고, 진행자에게도 표시됩니다.</translation>
    </message>
    <message>
        <source>This browser cannot remember you. Do not reload the page.</source>
        <translation>이 브라우저는 이름을 저장할 수 없습니다. 페이지를 새로 고치지 마세요.</translation>
    </message>
    <message>
        <source>That is me</source>
        <translation>네, 저입니다</translation>
    </message>
    <message>
        <source>Who are you?</source>
        <translation>이름을 고르세요</translation>
    </message>
    <message>
        <source>The desk has been given two different results for this game. The director decides.</source>
        <translation>이 대국에 서로 다른 두 결과가 접수되었습니다. 진행자가 결정합니다.</translation>
    </message>
    <message>
        <source>The director did not accept your report.</source>
        <translation>진행자가 보고를 승인하지 않았습니다.</translation>
    </message>
    <message>
        <source>Your report counts once the director accepts it.</source>
        <translation>보고는 진행자가 승인하면 반영됩니다.</translation>
    </message>
    <message>
        <source>Report the score</source>
        <translation>점수 보고</translation>
    </message>
    <message>
        <source>You are checked in. Your games will appear here.</source>
        <translation>출석 처리되었습니다. 대국이 여기에 표시됩니다.</translation>
    </message>
    <message>
        <source>You are not checked in. Go to the desk.</source>
        <translation>아직 출석 처리되지 않았습니다. 본부로 가세요.</translation>
    </message>
    <message>
        <source>The desk knows this phone as %1.</source>
        <translation>본부에서 이 휴대폰의 이름은 %1입니다.</translation>
    </message>
    <message>
        <source>Go to</source>
        <translation>이동</translation>
    </message>
    <message>
        <source>Winners</source>
        <translation>입상자</translation>
    </message>
    <message>
        <source>This game could not be loaded. Open it again from the results.</source>
        <translation>이 기보를 불러오지 못했습니다. 결과 페이지에서 다시 여세요.</translation>
    </message>
    <message>
        <source>This part appears when the link is back.</source>
        <translation>이 내용은 연결이 돌아오면 표시됩니다.</translation>
    </message>
    <message>
        <source>Loading…</source>
        <translation>불러오는 중…</translation>
    </message>
    <message>
        <source>Check in or report</source>
        <translation>출석·결과 보고</translation>
    </message>
    <message>
        <source>To start</source>
        <translation>처음</translation>
    </message>
    <message>
        <source>To end</source>
        <translation>끝</translation>
    </message>
    <message>
        <source>%1 and %2. It is not known who had Black.</source>
        <translation>%1 대 %2. 누가 흑이었는지는 알 수 없습니다.</translation>
    </message>
    <message>
        <source>Move %1 of %2: %3</source>
        <translation>%1수째(총 %2수): %3</translation>
    </message>
    <message>
        <source>Before the first move</source>
        <translation>첫 수 전</translation>
    </message>
    <message>
        <source>Last change: %1</source>
        <translation>마지막 업데이트: %1</translation>
    </message>
    <message>
        <source>The site cannot be reached. This page may be out of date.</source>
        <translation>사이트에 연결할 수 없습니다. 내용이 최신이 아닐 수 있습니다.</translation>
    </message>
    <message>
        <source>Players</source>
        <translation>선수</translation>
    </message>
    <message>
        <source>Type a paper transcript…</source>
        <translation>종이 기보 입력…</translation>
    </message>
    <message>
        <source>Type the numbers row by row, with a 0 before 1 to 9. Leave open what cannot be read.</source>
        <translation>번호를 한 줄씩 입력하세요. 1~9는 앞에 0을 붙입니다. 읽을 수 없는 칸은 비워 두세요.</translation>
    </message>
    <message>
        <source>Use these moves</source>
        <translation>이 기보 사용</translation>
    </message>
    <message>
        <source>Find the game</source>
        <translation>대국 찾기</translation>
    </message>
    <message>
        <source>Level</source>
        <translation>호각</translation>
    </message>
    <message>
        <source>About level</source>
        <translation>거의 호각</translation>
    </message>
    <message>
        <source>Black %1</source>
        <translation>흑 %1</translation>
    </message>
    <message>
        <source>White %1</source>
        <translation>백 %1</translation>
    </message>
    <message>
        <source>This move: %1. Better was %2</source>
        <translation>이 수: %1. 최선은 %2</translation>
    </message>
    <message>
        <source>Time: %1</source>
        <translation>시간: %1</translation>
    </message>
    <message>
        <source>Above the line Black leads, below it White. Pale bars and ≈ are estimates.</source>
        <translation>선 위는 흑, 아래는 백이 우세합니다. 옅은 막대와 ≈는 추정입니다.</translation>
    </message>
</context>
<context>
    <name>Proposals</name>
    <message>
        <source>Give each side’s discs as a number.</source>
        <translation>돌 수를 숫자로 입력하세요.</translation>
    </message>
    <message>
        <source>Give the time as minutes and seconds, such as 1:00 or 0:30.</source>
        <translation>시간을 1:00, 0:30처럼 분과 초로 입력하세요.</translation>
    </message>
    <message>
        <source>No game ends with so few discs on the board.</source>
        <translation>이렇게 적은 돌 수로 끝나는 대국은 없습니다.</translation>
    </message>
    <message>
        <source>Give the reason for this score.</source>
        <translation>이 점수로 정한 사유를 입력하세요.</translation>
    </message>
    <message>
        <source>The discs and the winner disagree. The winner decides the point.</source>
        <translation>돌 수와 승자가 맞지 않습니다. 승점은 승자를 기준으로 줍니다.</translation>
    </message>
    <message>
        <source>The transcript stops after move %1, before the end, so the count cannot be checked.</source>
        <translation>기보가 종국 전인 %1수에서 끊겨 돌 수를 검증할 수 없습니다.</translation>
    </message>
    <message>
        <source>The transcript gives %1. Count again.</source>
        <translation>기보상 결과는 %1입니다. 다시 세어 보세요.</translation>
    </message>
    <message>
        <source>The result is confirmed, so it cannot be taken back. Score or Restart can replace it.</source>
        <translation>이미 확인된 결과는 취소할 수 없습니다. 바꾸려면 ‘점수’나 ‘재시작’을 사용하세요.</translation>
    </message>
    <message>
        <source>A result that the desk has recorded stands until the director changes it.</source>
        <translation>본부에 이미 기록된 결과는 진행자가 바꿀 때까지 유효합니다.</translation>
    </message>
</context>
<context>
    <name>RulingText</name>
    <message>
        <source>Wrong flip</source>
        <translation>잘못 뒤집음</translation>
    </message>
    <message>
        <source>Illegal square</source>
        <translation>둘 수 없는 곳</translation>
    </message>
    <message>
        <source>Out of turn</source>
        <translation>차례 위반</translation>
    </message>
    <message>
        <source>Illegal pass</source>
        <translation>패스 위반</translation>
    </message>
    <message>
        <source>Two hands</source>
        <translation>양손 사용</translation>
    </message>
    <message>
        <source>Obstruction</source>
        <translation>방해</translation>
    </message>
    <message>
        <source>Device</source>
        <translation>기기 사용</translation>
    </message>
    <message>
        <source>Other</source>
        <translation>기타</translation>
    </message>
    <message>
        <source>%1 for %2</source>
        <translation>%1 %2 승</translation>
    </message>
    <message>
        <source>%1, a draw</source>
        <translation>%1 무승부</translation>
    </message>
    <message>
        <source>%1, a loss for both</source>
        <translation>%1 양자패</translation>
    </message>
    <message>
        <source>%1 holds the right to win a draw.</source>
        <translation>무승부 승리권은 %1에게 있습니다.</translation>
    </message>
    <message>
        <source>The empty square goes to %1.</source>
        <translation>빈칸 1개는 %1의 몫입니다.</translation>
    </message>
    <message>
        <source>The %1 empty squares go to %2.</source>
        <translation>빈칸 %1개는 %2의 몫입니다.</translation>
    </message>
    <message>
        <source>The board gave %1 %2 and %3 %4.</source>
        <translation>판 위의 돌은 %1 %2개, %3 %4개입니다.</translation>
    </message>
    <message>
        <source>The score is %1.</source>
        <translation>점수는 %1입니다.</translation>
    </message>
    <message>
        <source>%1. The board gave %2 %3; the score is %4.</source>
        <translation>%1. 판에서는 %2 %3개이며, 점수는 %4입니다.</translation>
    </message>
    <message>
        <source>%1, and the extra time ran out as well. The score is %2.</source>
        <translation>%1 후 추가 시간도 초과했습니다. 점수는 %2입니다.</translation>
    </message>
    <message>
        <source>%1, and %2 did not finish the game. The score is the narrowest win, %3.</source>
        <translation>%1 후 %2 쪽이 대국을 마치지 못했습니다. 점수는 최소 차 승리인 %3입니다.</translation>
    </message>
    <message>
        <source>%1. By the rules the score is %2.</source>
        <translation>%1. 규정에 따라 점수는 %2입니다.</translation>
    </message>
    <message>
        <source>The arbiter set the score: %1.</source>
        <translation>심판이 정한 점수: %1.</translation>
    </message>
    <message>
        <source>Both flags are down. The score is %1.</source>
        <translation>양쪽 모두 시간을 초과했습니다. 점수는 %1입니다.</translation>
    </message>
    <message>
        <source>%1 has lost on time. Both get %2 more to finish the game for the score.</source>
        <translation>%1 시간패입니다. 점수를 정하기 위해 양쪽이 %2씩 더 받고 끝까지 둡니다.</translation>
    </message>
    <message>
        <source>The transcript is complete</source>
        <translation>기보 입력 완료</translation>
    </message>
    <message>
        <source>Scribe: move %1, %2</source>
        <translation>기록원: %1수째, %2</translation>
    </message>
    <message>
        <source>%1 rules</source>
        <translation>%1 규정</translation>
    </message>
    <message>
        <source>Opening %1</source>
        <translation>오프닝 %1</translation>
    </message>
    <message>
        <source>%1 wins a draw</source>
        <translation>무승부 시 %1 승</translation>
    </message>
    <message>
        <source>Foul by %1: %2.</source>
        <translation>%1 반칙: %2.</translation>
    </message>
    <message>
        <source>A warning is recorded; times and board stay as they are.</source>
        <translation>경고를 기록합니다. 시간과 판은 그대로입니다.</translation>
    </message>
    <message>
        <source>%1 has no time left.</source>
        <translation>%1의 남은 시간이 없습니다.</translation>
    </message>
    <message>
        <source>%1’s time goes from %2 to %3.</source>
        <translation>%1의 시간이 바뀝니다: %2 → %3.</translation>
    </message>
    <message>
        <source>The last turn is taken back: %1 is to move again, with %2. Time spent stays spent.</source>
        <translation>마지막 수를 무릅니다. 다시 %1 차례이고 남은 시간은 %2입니다. 이미 쓴 시간은 돌려주지 않습니다.</translation>
    </message>
    <message>
        <source>Reason: %1</source>
        <translation>사유: %1</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>시작</translation>
    </message>
    <message>
        <source>%1 presses</source>
        <translation>%1 시계 누름</translation>
    </message>
    <message>
        <source>%1 plays %2</source>
        <translation>%1 %2 착수</translation>
    </message>
    <message>
        <source>%1 passes</source>
        <translation>%1 패스</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>정지</translation>
    </message>
    <message>
        <source>Resume</source>
        <translation>재개</translation>
    </message>
    <message>
        <source>The last turn is taken back</source>
        <translation>마지막 수 무름</translation>
    </message>
    <message>
        <source>The scribe erases a move</source>
        <translation>기록원이 한 수 지움</translation>
    </message>
    <message>
        <source>%1 loses %2</source>
        <translation>%1 %2 차감</translation>
    </message>
    <message>
        <source>%1 gets %2 more</source>
        <translation>%1 %2 추가</translation>
    </message>
    <message>
        <source>warning</source>
        <translation>경고</translation>
    </message>
    <message>
        <source>time penalty</source>
        <translation>시간 벌칙</translation>
    </message>
    <message>
        <source>loss</source>
        <translation>패배</translation>
    </message>
    <message>
        <source>Foul by %1: %2, %3</source>
        <translation>%1 반칙: %2, %3</translation>
    </message>
    <message>
        <source>The flag is claimed</source>
        <translation>시간패 주장</translation>
    </message>
    <message>
        <source>Count: %1</source>
        <translation>돌 수: %1</translation>
    </message>
    <message>
        <source>The arbiter sets %1: %2</source>
        <translation>심판 판정 %1: %2</translation>
    </message>
    <message>
        <source>%1 confirms</source>
        <translation>%1 확인</translation>
    </message>
    <message>
        <source>That is not possible at this point of the game.</source>
        <translation>지금은 할 수 없습니다.</translation>
    </message>
    <message>
        <source>That is not possible in this way of playing.</source>
        <translation>이 대국 방식에서는 할 수 없습니다.</translation>
    </message>
    <message>
        <source>It is the other side’s turn.</source>
        <translation>상대 차례입니다.</translation>
    </message>
    <message>
        <source>That move is not legal.</source>
        <translation>둘 수 없는 수입니다.</translation>
    </message>
    <message>
        <source>A player who has a move must play.</source>
        <translation>둘 곳이 있으면 반드시 두어야 합니다.</translation>
    </message>
    <message>
        <source>There is no turn to take back.</source>
        <translation>무를 착수가 없습니다.</translation>
    </message>
    <message>
        <source>No flag is down.</source>
        <translation>시간을 초과한 쪽이 없습니다.</translation>
    </message>
    <message>
        <source>The board holds 64 discs at most.</source>
        <translation>판 위의 돌은 최대 64개입니다.</translation>
    </message>
    <message>
        <source>The table was away; the system’s date changed meanwhile, so it cannot tell how long. The times are as they were.</source>
        <translation>시계가 중단되었습니다. 그사이 시스템 날짜가 바뀌어 중단된 시간은 알 수 없습니다. 남은 시간은 그대로입니다.</translation>
    </message>
    <message>
        <source>%1 s</source>
        <translation>%1초</translation>
    </message>
    <message>
        <source>%1 h %2 min</source>
        <translation>%1시간 %2분</translation>
    </message>
    <message>
        <source>%1 min %2 s</source>
        <translation>%1분 %2초</translation>
    </message>
    <message>
        <source>The table was away for %1. The times are as they were.</source>
        <translation>시계가 %1 동안 중단되었습니다. 남은 시간은 그대로입니다.</translation>
    </message>
    <message>
        <source>The count is corrected to %1</source>
        <translation>돌 수 정정: %1</translation>
    </message>
    <message>
        <source>If the game was over before the flag fell, the scribe should write its last moves now, under “See the board”.</source>
        <translation>시간 초과 전에 대국이 끝났다면 기록원이 지금 ‘판 보기’에서 남은 수를 입력하세요.</translation>
    </message>
    <message>
        <source>The transcript is complete, so the clocks have stopped. Count the discs.</source>
        <translation>기보 입력이 끝나 시계를 멈췄습니다. 돌을 세어 주세요.</translation>
    </message>
    <message>
        <source>%1 has no time left, and loses again on Resume unless the arbiter adds some.</source>
        <translation>%1의 남은 시간이 없습니다. 심판이 시간을 추가하지 않으면 재개하는 즉시 다시 시간패합니다.</translation>
    </message>
    <message>
        <source>The change is taken back, and the confirmed result stands.</source>
        <translation>변경을 취소하고 확인된 결과를 유지합니다.</translation>
    </message>
    <message>
        <source>The ending is taken back.</source>
        <translation>대국 종료를 취소합니다.</translation>
    </message>
    <message>
        <source>The ending is taken back, with the last move.</source>
        <translation>대국 종료를 취소하고 마지막 수를 무릅니다.</translation>
    </message>
    <message>
        <source>The clocks wait at %1 for %2 and %3 for %4.</source>
        <translation>시계는 %2 %1, %4 %3에서 멈춰 있습니다.</translation>
    </message>
    <message>
        <source>The pass and the move before it are taken back: %1 is to move again, with %2. Time spent stays spent.</source>
        <translation>패스와 그 앞의 수를 무릅니다. 다시 %1 차례이고 남은 시간은 %2입니다. 이미 쓴 시간은 돌려주지 않습니다.</translation>
    </message>
    <message>
        <source>The arbiter takes back the ending</source>
        <translation>심판이 대국 종료를 취소함</translation>
    </message>
    <message>
        <source>The director has paused this clock.</source>
        <translation>진행자가 이 시계를 일시 정지했습니다.</translation>
    </message>
    <message>
        <source>The clock paused because this page was out of sight.</source>
        <translation>이 페이지가 화면에서 가려져 시계가 일시 정지되었습니다.</translation>
    </message>
</context>
<context>
    <name>SeatText</name>
    <message>
        <source>+%1 s a move</source>
        <translation>매 수 +%1초</translation>
    </message>
    <message>
        <source>Delay %1 s</source>
        <translation>딜레이 %1초</translation>
    </message>
    <message>
        <source>Byo-yomi: %1 s a move</source>
        <translation>초읽기: 매 수 %1초</translation>
    </message>
    <message>
        <source>Then %1 s a move</source>
        <translation>이후 매 수 %1초</translation>
    </message>
    <message>
        <source>Flag down</source>
        <translation>시간 초과</translation>
    </message>
    <message>
        <source>Winner</source>
        <translation>승리</translation>
    </message>
    <message>
        <source>Moves first</source>
        <translation>선공</translation>
    </message>
    <message>
        <source>Lost on time</source>
        <translation>시간패</translation>
    </message>
    <message>
        <source>To move</source>
        <translation>둘 차례</translation>
    </message>
    <message>
        <source>%1 s a move</source>
        <translation>매 수 %1초</translation>
    </message>
</context>
<context>
    <name>TableGame</name>
    <message>
        <source>First choose the colours.</source>
        <translation>먼저 흑백을 정하세요.</translation>
    </message>
    <message>
        <source>First choose who holds the right to win a draw.</source>
        <translation>먼저 무승부 승리권을 가질 쪽을 고르세요.</translation>
    </message>
    <message>
        <source>That move was not pressed before the flag fell.</source>
        <translation>그 수는 시간 초과 전에 시계를 누르지 않았습니다.</translation>
    </message>
    <message>
        <source>Start the clock first.</source>
        <translation>먼저 시계를 시작하세요.</translation>
    </message>
    <message>
        <source>Illegal move by %1: %2.</source>
        <translation>%1의 착수 위반: %2.</translation>
    </message>
    <message>
        <source>%1 has no move and passes.</source>
        <translation>%1: 둘 곳이 없어 패스합니다.</translation>
    </message>
</context>
<context>
    <name>TableLink</name>
    <message>
        <source>The event has another result for this game: %1. Call the director.</source>
        <translation>대회에는 이 대국의 결과가 다르게 기록되어 있습니다: %1. 진행자를 부르세요.</translation>
    </message>
    <message>
        <source>The desk has recorded this game: %1. If that is wrong, call the director.</source>
        <translation>본부가 이 대국의 결과를 기록했습니다: %1. 틀렸다면 진행자를 부르세요.</translation>
    </message>
    <message>
        <source>This device cannot send the result. Tell the director.</source>
        <translation>이 기기에서는 결과를 보낼 수 없습니다. 진행자에게 알리세요.</translation>
    </message>
</context>
</TS>
