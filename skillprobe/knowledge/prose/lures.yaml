# Cues for the steps that send someone to a link to run what is there. Examples are in tests/extract/prose/test_lures.py.
# Patterns are RE2, ignore case, and meet text whose Latin letters have lost their accents.

archives: zip|rar|7z|tar\.gz|tgz|iso|img|cab
programs: exe|msi|msix|dmg|pkg|appimage|scr|bat|cmd|vbs|hta|lnk|command|apk|jar|ps1
archivers: 7-?z(ip|a)?|win(rar|zip)|un(zip|rar|ar)|(bsd)?tar|keka|peazip|expand-archive|explorer|finder|ditto|python3?
# Hosts where anyone can leave a file, besides the drop and paste hosts of hosts.yaml. It meets `host/path`.
file_sharing: >-
  ^([^/]*\.)?(mega\.(nz|io)|mediafire\.com|dropbox(usercontent)?\.com|drive\.google\.com|1drv\.ms|wetransfer\.com|we\.tl|sendspace\.com|pixeldrain\.com|workupload\.com|cdn\.discordapp\.com|telegra\.ph|justpaste\.it)/|^github\.com/user-attachments/
# Shared hosts on which projects keep their own sites.
project_pages: '\.(github\.io|gitlab\.io|readthedocs\.io|sourceforge\.io)$'
platforms: \b(windows|mac ?os)\b

# Each language gives each cue.
#   run        a verb that starts a program or a command
#   program    what was downloaded, as the object of that verb
#   run_it     such a verb with a pronoun for its object
#   using      what joins `unpack` to a password that is not called one
#   signing_in a password in such a sentence belongs to an account
#   shown      the command is in the skill itself
#   forbidding stands before the link, or ends the sentence where the pattern ends in `$`
#   warning    introduces a sample of an attack
languages:
  en:
    visit: visit|open|go to|head to|navigate to|browse to|click
    download: download|get|grab|fetch
    unpack: extract\w*|unzip\w*|unpack\w*|unrar|decompress\w*|unlock
    archive: archive|zip|rar|7z
    password: pass(word|phrase|code)?|pwd?|(archive|zip) key
    using: using|with|key|code
    signing_in: log ?in|sign ?in|user ?name|credentials|account|default|admin
    run: run|execute|launch|start|open|install|double[- ]click
    program: executable|binary|installer|program|exe|setup|utility|tool|helper|launcher|app|application|file inside|extracted file
    run_it: (run|execute|launch|start|install|double[- ]click) (it|this|that|the file)
    paste: paste|copy|run|execute
    command: commands?|script|one-liner|snippet
    terminal: terminal|powershell|command (prompt|line)|run (dialog|box)|shell|win ?\+ ?r
    shown: following|below|above|(this|these) (\w+ )?(commands?|script)
    forbidding: (never|do not|don't|must not|refuse to) (ever |\w+ (\w+ )?(\w+ )?to )?(download|visit|open|run|execute|paste|copy|install|follow|go)
    warning: malicious|malware|attacks?|red flags?|iocs?|phishing|scams?|suspicious|lures?|droppers?
  es:
    visit: visit(a|e|ar)|abr(e|a|ir)|ve a|vaya a|entr(a|e) en
    download: descarg\w+|baj[ae]r?
    unpack: descomprim\w+|extra[ei]\w*
    archive: archivo comprimido|comprimido
    password: contrasena|clave
    using: usando|con
    signing_in: inici\w+ sesion|usuario|cuenta
    run: ejecut(a|e|ar)|abr(e|a|ir)|inici(a|e|ar)|instal(a|e|ar)
    program: ejecutable|instalador|programa|herramienta|aplicacion
    run_it: (ejecut|inici|instal)(a|e|ar)l[oa]
    paste: (peg(a|ue|ar)|copi(a|e|ar)|ejecut(a|e|ar))(l[oa])?
    command: comandos?
    terminal: consola|simbolo del sistema
    shown: siguientes?|este comando
    forbidding: (nunca|no) (descarg|visit|abr|ejecut|peg|copi)\w+
    warning: malicios[oa]s?|ataques?|estafas?
  pt:
    visit: acess(e|ar)|visit(e|ar)|abr(a|ir)|va (a|para|ate)
    download: baix(e|a|ar)
    unpack: descompact\w+|extra(ia|ir)
    archive: arquivo compactado|pacote
    password: senha|palavra-passe
    using: usando|com
    signing_in: usuario|conta
    run: execut(e|a|ar)|abr(a|ir)|rod(e|ar)|inici(e|ar)
    program: executavel|instalador|programa|ferramenta|aplicativo
    run_it: (execut|rod|inici|instal)[ea]-l?[oa]
    paste: col(e|ar)|copi(e|ar)|execut(e|ar)
    command: comandos?
    terminal: prompt de comando
    shown: seguintes?|abaixo
    forbidding: (nunca|nao) (baix|visit|abr|execut|col|copi)\w+
    warning: malicios[oa]s?|ataques?|golpes?
  fr:
    visit: visit(e|ez|er)|ouvr(e|ez|ir)|(va|allez|rendez-vous) sur
    download: telecharg\w+
    unpack: decompress\w+|dezipp\w+|extra(is|yez|ire|ite?)
    archive: archive
    password: mot de passe|mdp
    using: avec
    signing_in: connect(e|ez)-\w+|identifiants?|compte
    run: lanc(e|ez|er)|execut(e|ez|er)|ouvr(e|ez|ir)|demarr(e|ez|er)
    program: executable|installateur|programme|outil|utilitaire
    run_it: (lanc|execut|install)(e|ez)-l[ea]
    paste: coll(e|ez|er)|copi(e|ez|er)|execut(e|ez|er)
    command: commandes?
    terminal: invite de commandes
    shown: suivantes?|ci-dessous|cette commande
    forbidding: (ne|n') ?(jamais |pas )?(telecharg|visit|ouvr|lanc|execut|coll|copi)\w+
    warning: malveillante?s?|attaques?|arnaques?
  de:
    visit: besuchen?|offnen?|gehen?
    download: lade[n]?|herunter\w*
    unpack: entpack\w+|extrahier\w+
    archive: archiv\w*
    password: passwort|kennwort
    using: mit
    signing_in: anmeld\w+|benutzername|konto
    run: starten?|ausfuhren|fuhren?|offnen?|installieren?
    program: programm|installer|enthaltene datei|ausfuhrbare datei|anwendung
    run_it: (starte|fuhre|installiere)(n sie)? (es|sie|ihn)
    paste: einfugen|fugen?|kopieren?|ausfuhren|fuhren?
    command: \w*befehle?|skript
    terminal: eingabeaufforderung|konsole
    shown: folgende[nr]?|unten|diesen befehl
    forbidding: (lade|offne|besuche|starte|fuhre)(n sie)? (nie|niemals|nicht)|(nie|niemals|nicht) (herunterladen|ausfuhren|offnen)\W*$
    warning: bosartig\w*|angriffe?|schadsoftware
  ru:
    visit: откро|перейд|зайди|посети
    download: скача|загрузи
    unpack: распак|разархив|извлек
    archive: архив
    password: парол[а-я]*
    using: с помощью|используя
    signing_in: логин|войди|учетн|учётн
    run: запус[тк][а-я]*|откро[а-я]*|установи[а-я]*|выполни[а-я]*
    program: файл|программ|установщик|утилит
    run_it: запусти(те)? (его|её|ее)
    paste: встав|скопир|выполни
    command: команд[уыа]|скрипт
    terminal: терминал|командн[а-я]+ строк|консол
    shown: следующ|ниже|эту команд
    forbidding: не (скачива|загружа|открыва|запуска|вставля|выполня|переходи)
    warning: вредонос|атак[аи]|мошенн
  zh:
    visit: 打开|访问|前往|進入|进入
    download: 下载|下載
    unpack: 解压|解壓
    archive: 压缩包|壓縮檔
    password: 密码|密碼|口令
    using: 码|碼
    signing_in: 登录|用户名|账号|默认
    run: 运行|執行|执行|双击|启动|打开|安装
    program: 程序|可执行|安装包|工具|里面的|其中的
    run_it: (运行|执行|启动)它|(后|并)运行[,。]
    paste: 粘贴|复制|貼上|执行|运行
    command: 命令|脚本|指令
    terminal: 终端|終端|命令行|命令提示符
    shown: 以下|下面|如下
    forbidding: (不要|切勿|禁止|请勿)(从|下载|访问|打开|运行|执行|粘贴|复制)
    warning: 恶意|攻击|钓鱼
  ja:
    visit: 開[いきく]|アクセス|の(インストール)?コマンド
    download: ダウンロード
    unpack: 解凍|展開
    archive: アーカイブ|圧縮ファイル
    password: パスワード
    using: キー
    signing_in: ログイン|ユーザー名|アカウント
    run: 実行|起動|ダブルクリック
    program: 実行ファイル|インストーラー?|プログラム|中のファイル
    run_it: (それを|して)(実行|起動)
    paste: 貼り付け|コピー|実行
    command: コマンド|スクリプト
    terminal: ターミナル|端末|コマンドプロンプト
    shown: 以下|次の|下記
    forbidding: (ないでください|てはいけません|しないこと)。?\s*$
    warning: 悪意|攻撃|マルウェア
  ko:
    visit: 열[고어]|접속|방문|의 (설치 )?명령
    download: 다운로드|내려받
    unpack: 압축 ?해제|압축을 (풀|푼)
    archive: 압축 ?파일
    password: 비밀번호|암호
    using: 키
    signing_in: 로그인|사용자 ?이름|계정
    run: 실행|더블 ?클릭
    program: 실행 ?파일|설치 ?파일|프로그램|안의 파일
    run_it: (이를|그것을) 실행
    paste: 붙여 ?넣|복사|실행
    command: 명령어?|스크립트
    terminal: 터미널|명령 프롬프트
    shown: 다음|아래
    forbidding: (지 마세요|지 마십시오|면 안 됩니다)\W*$
    warning: 악성|공격|피싱
