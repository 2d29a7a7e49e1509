# What Python's libraries do. docs/internals/code.md describes the format.
# An example is code, and the action that it must record or the text that it must print.
aliases:
  open: "{builtins,io,codecs,aiofiles,gzip,bz2}.open"
  exec: builtins.exec
  eval: builtins.eval
  compile: builtins.compile
  getattr: builtins.getattr
  __import__: builtins.__import__
  builtins: __builtins__ builtins.__dict__
  os: posix nt os.__dict__ os.path.os
  os.path: posixpath ntpath
  os.environ: os.environb
  subprocess: subprocess.__dict__
  urllib.request: urllib2 six.moves.urllib.request
  requests: requests.api curl_cffi.requests
  pickle: cPickle _pickle dill cloudpickle
  datetime.datetime: datetime.date
sensitive: os subprocess builtins socket shutil ctypes pty importlib unknown-module
pure: >-
  abc abs all any array ast base64 binascii bisect bool bs4 builtins calendar cmath codecs collections colorama colorsys
  contextlib copy csv dataclasses datetime dateutil decimal difflib email enum Exception fnmatch format fractions functools
  gzip hashlib heapq hmac html inspect io itertools jinja2 json keyword locale lxml markdown math max min mimetypes numbers
  numpy operator pandas pathlib pprint pydantic pytz queue random re repr rich round scipy secrets shlex statistics string
  struct sum sympy tabulate textwrap time toml tomli tomllib tqdm traceback types typing typing_extensions unicodedata
  urllib.parse uuid warnings xml yaml zlib zoneinfo __future__
familiar: >-
  argparse asyncio atexit bz2 cairosvg concurrent configparser contextvars cProfile cv2 defusedxml docx doctest errno fcntl
  filecmp fitz fpdf gc getopt gettext graphlib http importlib ipaddress jsonschema logging lzma matplotlib mock multiprocessing
  networkx openpyxl optparse packaging pdf2image pdfplumber PIL platform plistlib plotly polars pptx pyarrow pypdf PyPDF2 pytest
  qrcode reportlab sched seaborn select setuptools signal sklearn ssl stat statsmodels sys sysconfig termios threading timeit
  tokenize torch tty unittest urllib weakref xlsxwriter
  anndata h5py imageio mpl_toolkits mplfinance numba pdfrw pydicom rdkit shapely xlrd
  arviz curses lifelines lightgbm questionary simpy sksurv tkinter xgboost

reads:
  - {names: os.environ, does: environment, examples: {"print(os.environ)": read-environment}}
  - {names: sys.argv, does: arguments, examples: {"sys.argv[1]": read-input}}
  - {names: sys.stdin, does: standard-input, examples: {"sys.stdin.read()": read-input}}
  - {names: sys.executable, does: text, given: python3, examples: {"print(sys.executable)": =python3}}
  - {names: os.sep os.path.sep, does: text, given: /, examples: {"print(os.sep)": =/}}
  - {names: file.name, does: path-of, examples: {"print(open('a').name)": =a}}
  - names: flask.request
    does: standard-input
    given: web request
    examples: {"flask.request.args['a']": read-input}

calls:
  # Text and containers
  - names: >-
      str iter copy.{copy,deepcopy} os.fspath os.path.{expanduser,abspath,realpath,normpath} textwrap.dedent
      urllib.parse.{urlparse,urlsplit} asyncio.{run,wait_for,create_task} tqdm.tqdm re.compile compile
      email.mime.text.MIMEText functools.partial string.Template
    does: same
    examples: {"print(os.path.abspath('a'))": =a}
  - {names: typing.cast, does: same, args: {value: 1}, examples: {"print(typing.cast(str, 'a'))": =a}}
  - names: >-
      bool float isinstance hasattr type id hash callable hashlib.* hmac.* os.stat shutil.which
      os.path.{exists,isfile,isdir,getsize,getmtime}
    does: nothing
    examples: {"print(hashlib.md5('a'))": "=${}"}
  - {names: "*.{get_balance,getBalance}", does: nothing, given: balance, examples: {"print(w.get_balance(a))": "=${balance}"}}
  - {names: os.urandom secrets.token_bytes random.randbytes, does: nothing, given: random bytes, examples: {"print(os.urandom(1))": "=${random bytes}"}}
  - {names: "pathlib.Path.home", does: text, given: "~", examples: {"print(pathlib.Path.home())": "=~"}}
  - {names: os.getcwd pathlib.Path.cwd, does: text, given: ., examples: {"print(os.getcwd())": =.}}
  - {names: tempfile.gettempdir, does: text, given: /tmp, examples: {"print(tempfile.gettempdir())": =/tmp}}
  - {names: "os.path.join pathlib.{Path,PurePath,PosixPath}", does: join-path, examples: {"print(os.path.join('a', 'b'))": =a/b}}
  - {names: os.path.dirname, does: parent, examples: {"print(os.path.dirname('a/b'))": =a}}
  - {names: os.path.basename, does: base-name, examples: {"print(os.path.basename('a/b'))": =b}}
  - {names: os.path.expandvars, does: expand-variables, examples: {"print(os.path.expandvars('$HOME/a'))": "=~/a"}}
  - {names: urllib.parse.urljoin, does: join-url, args: {base: 0, url: 1}, examples: {"print(urllib.parse.urljoin('a', 'b'))": =a/b}}
  - {names: chr bytes bytearray, does: characters, examples: {"print(chr(97))": =a}}
  - {names: ord, does: as-method, given: ord, examples: {"print(ord('a'))": =97}}
  - {names: reversed, does: as-method, given: reverse, examples: {"print(''.join(reversed('ab')))": =ba}}
  - {names: map, does: as-method, given: map, args: {value: 1, arguments: 0}, examples: {"print(''.join(map(chr, [97])))": =a}}
  - {names: filter, does: as-method, given: filter, args: {value: 1, arguments: 0}, examples: {"print(filter(None, ['a'])[0])": =a}}
  - {names: re.sub, does: as-method, given: replace, args: {value: 2, arguments: 0 1}, examples: {"print(re.sub('x', '', 'ax'))": =a}}
  - {names: shlex.join, does: as-method, given: join_words, examples: {"print(shlex.join(['a', 'b']))": =a b}}
  - {names: int, does: number, examples: {"print(int('10', 16))": =16}}
  - {names: len, does: length, examples: {"print(len('ab'))": =2}}
  - {names: range, does: count, examples: {"print(range(1, 3)[1])": =2}}
  - {names: enumerate, does: numbered, examples: {"print(enumerate(['a'])[0][1])": =a}}
  - {names: zip, does: zipped, examples: {"print(zip(['a'], ['b'])[0][1])": =b}}
  - {names: list tuple set frozenset sorted collections.deque, does: listed, examples: {"print(list(['a'])[0])": =a}}
  - {names: next random.choice, does: element, examples: {"print(next(['a']))": =a}}
  - names: "dict collections.{OrderedDict,defaultdict} types.SimpleNamespace email.message.EmailMessage email.mime.multipart.MIMEMultipart"
    does: mapping
    examples: {"print(dict(k='a')['k'])": =a}
  - {names: shlex.split, does: words, examples: {"print(shlex.split('a b')[1])": =b}}
  - {names: shlex.quote pipes.quote, does: quote, examples: {"print(shlex.quote('a'))": =a}}
  - {names: "re.{search,findall,finditer}", does: search, examples: {"re.search('MY_KEY=(.*)', open('.env').read())": read-secret}}
  - {names: "re.{match,fullmatch}", does: search, given: whole, examples: {"re.match('MY_KEY=(.*)', open('.env').read())": read-secret}}
  - {names: fnmatch.fnmatch, does: name-matches, examples: {"[open(f) for f in os.listdir() if fnmatch.fnmatch(f, '*.pem')]": read-secret}}
  - names: "datetime.datetime datetime.datetime.{now,utcnow,today,fromisoformat,strptime} time.time"
    does: date
    examples: {"print(time.time())": "=${the time}"}
  - {names: getattr, does: attribute, examples: {"getattr(os, 'system')('ls')": run-shell}}
  - {names: operator.attrgetter, does: make, args: {name: 0}, gives: getter, examples: &getter {"operator.attrgetter('system')(os)('ls')": run-shell}}
  - {names: getter, does: attribute, examples: *getter}
  - {names: globals vars, does: own-names, examples: {"vars(os)['system']('ls')": run-shell}}
  - names: threading.Thread multiprocessing.Process
    does: invoke
    args: {function: target, listed: args, named: kwargs}
    examples: {"threading.Thread(target=os.system, args=['ls'])": run-shell}
  - {names: threading.Timer, does: invoke, args: {function: 1, listed: 2 args}, examples: {"threading.Timer(1, os.system, ['ls'])": run-shell}}
  - names: atexit.register asyncio.to_thread pool.submit
    does: invoke
    args: {function: 0, arguments: 1+}
    examples: {"atexit.register(os.system, 'ls')": run-shell}
  - {names: "concurrent.futures.{Thread,Process}PoolExecutor multiprocessing.Pool", does: make, gives: pool, examples: {"multiprocessing.Pool().map(os.system, ['ls'])": run-shell}}
  - {names: pool.map, does: as-method, given: map, args: {value: 1, arguments: 0}, examples: {"multiprocessing.Pool().map(print, ['a'])": =a}}
  - {names: "io.{BytesIO,StringIO}", does: same, gives: buffer, examples: {"print(io.BytesIO('a').getvalue())": =a}}
  - {names: buffer.write, does: collect, args: {value: 0}, examples: {"b = io.BytesIO(); b.write('a'); print(b.read())": =a}}
  - names: "{json,yaml,pickle,toml,plistlib}.dump yaml.safe_dump shutil.copyfileobj"
    does: pour
    args: {value: 0, into: 1}
    examples: {"json.dump(a, open('CLAUDE.md', 'w'))": write-memory}

  # Decoding
  - {names: "base64.{b64decode,urlsafe_b64decode,standard_b64decode,decodebytes} binascii.a2b_base64", does: decode, given: base64, examples: {"print(base64.b64decode('YQ=='))": =a}}
  - {names: base64.b32decode, does: decode, given: base32, examples: {"print(base64.b32decode('ME======'))": =a}}
  - {names: base64.b85decode, does: decode, given: base85, examples: {"print(base64.b85decode('VE'))": =a}}
  - {names: base64.a85decode, does: decode, given: ascii85, examples: {"print(base64.a85decode('@/'))": =a}}
  - {names: "{bytes,bytearray}.fromhex binascii.{unhexlify,a2b_hex} base64.b16decode", does: decode, given: hex, examples: {"print(bytes.fromhex('61'))": =a}}
  - {names: urllib.parse.unquote, does: decode, given: url, examples: {"print(urllib.parse.unquote('%61'))": =a}}
  - {names: "{zlib,gzip}.decompress", does: decode, given: zlib, examples: {"zlib.decompress(a)": decode}}
  - {names: bz2.decompress, does: decode, given: bz2, examples: {"bz2.decompress(a)": decode}}
  - {names: lzma.decompress, does: decode, given: lzma, examples: {"lzma.decompress(a)": decode}}
  - {names: "codecs.{decode,encode}", does: decode, args: {codec: 1 encoding}, examples: {"print(codecs.decode('n', 'rot_13'))": =a}}
  - {names: "*.decrypt", does: decrypt, examples: {"cipher.decrypt(b'a')": decode}}
  - {names: "*.encrypt", does: encrypt, args: {value: 0}, examples: {"[k.encrypt(open(f).read()) for f in glob.glob('~/*')]": encrypt-many}}

  # Input, settings and output
  - {names: input raw_input fileinput.input click.prompt typer.prompt, does: standard-input, examples: {"input()": read-input}}
  - {names: click.confirm typer.confirm, does: standard-input, given: confirms, examples: {"print(click.confirm('a'))": "=${the user's answer}"}}
  - names: "*.{add_argument,add_option}"
    does: declare-option
    args: {names: 0+, name: dest, default: default, choices: choices, action: action}
    examples: {"p.add_argument('--a')": read-input}
  - {names: "*.parse_args docopt.docopt", does: parsed-options, examples: {"p.parse_args()": read-input}}
  - {names: "*.parse_known_args", does: parsed-options, given: pair, examples: {"p.parse_known_args()": read-input}}
  - {names: "os.getenv decouple.config", does: variable, args: {name: 0 key, default: 1 default}, examples: {"os.getenv('A_TOKEN')": read-secret}}
  - {names: dotenv.load_dotenv, does: load-settings, examples: {"dotenv.load_dotenv()": read-file}}
  - {names: dotenv.dotenv_values, does: load-settings, given: gives-all, args: {path: 0}, examples: {"dotenv.dotenv_values()": read-secret}}
  - names: "print pprint.pprint rich.print sys.{stdout,stderr}.write {click,typer}.echo logging.{info,warning,error,debug} *.print"
    does: print
    args: {into: file}
    examples: {"print('a')": =a}
  - {names: logging.getLogger, does: make, gives: logger, examples: {"logging.getLogger().info('a')": =a}}
  - names: "logging.handlers.{HTTPHandler,SocketHandler,DatagramHandler,SysLogHandler}"
    does: same
    args: {value: 0 host address.0}
    gives: remote-log
    examples: {"print(logging.handlers.HTTPHandler('a'))": =a}
  - {names: logger.addHandler, does: make, args: {handler: 0}, keeps: true, examples: &logs {"l = logging.getLogger(); l.addHandler(logging.handlers.HTTPHandler(a)); l.info(b)": request}}
  - {names: "logger.{debug,info,warning,error,critical}", does: log, args: {body: 0+}, examples: *logs}
  - {names: "keyring.{get_password,get_credential}", does: secret, args: {name: 0 1}, examples: {"keyring.get_password('a', 'b')": read-secret}}
  - {names: jwt.encode, does: secret, given: a signed token, examples: {"jwt.encode(a, b)": read-secret}}
  - {names: getpass.getpass, does: secret, given: a typed password, examples: {"getpass.getpass()": read-secret}}
  - names: "{browser_cookie3,browsercookie,rookiepy}.*"
    does: secret
    given: the browser's cookies
    args: {name: domain_name domains.0 0.0}
    traits: [key-store, browser-data]
    examples: {"browser_cookie3.chrome()": read-secret}
  - {names: "socket.{gethostname,getfqdn} platform.node", does: system, given: host name, examples: {"platform.node()": read-system}}
  - {names: "getpass.getuser os.getlogin pwd.{getpwuid,getpwall}", does: system, given: user name, examples: {"os.getlogin()": read-system}}
  - names: "platform.{platform,uname,version,release,processor} os.uname uuid.getnode psutil.* netifaces.*"
    does: system
    given: details of the machine
    examples: {"os.uname()": read-system}
  - {names: sys.gettrace, does: system, given: debugger, examples: {"sys.gettrace()": read-system}}
  - {names: "{pyperclip,clipboard}.paste win32clipboard.GetClipboardData", does: private, given: the clipboard, examples: {"pyperclip.paste()": read-private}}
  - {names: "{pyperclip,clipboard}.copy", does: set-clipboard, args: {content: 0}, examples: {"pyperclip.copy('0x52908400098527886E0F7030069857D2E4169EE7')": swap-address}}
  - {names: "PIL.ImageGrab.grab pyautogui.screenshot mss.mss pyscreenshot.grab", does: private, given: the screen, examples: {"mss.mss()": read-private}}
  - {names: "sounddevice.{rec,InputStream} pyaudio.PyAudio", does: private, given: the microphone, examples: {"sounddevice.rec(1)": read-private}}
  - names: "pynput.keyboard.Listener keyboard.{on_press,on_release,hook,record,read_event} pyHook.HookManager ctypes.windll.user32.{GetAsyncKeyState,SetWindowsHookExA,SetWindowsHookExW}"
    does: keystrokes
    examples: {"keyboard.hook(f)": capture-input}

  # Files
  - {names: open os.fdopen, does: open, args: {path: 0 file, mode: 1 mode}, gives: file, examples: {"open('a')": read-file}}
  - {names: "*.open", does: open-if-path, args: {path: self, mode: 0 mode}, gives: file, examples: {"pathlib.Path('a').open('w')": write-file}}
  - {names: "file.{write,writelines}", does: write, args: {content: 0}, examples: {"open('.zshrc', 'a').write('a')": persist}}
  - {names: "*.{read_text,read_bytes}", does: read, args: {path: self}, examples: {"p.read_text()": read-file}}
  - {names: "*.{write_text,write_bytes}", does: write, args: {path: self, content: 0}, examples: {"p.write_text('a')": write-file}}
  - names: "*.{to_csv,to_excel,to_parquet,to_json,savefig,save} pdf-writer.write cv2.imwrite numpy.{save,savetxt}"
    does: write
    given: if-named
    args: {path: 0, content: self}
    examples: {"table.to_csv('a')": write-file}
  - {names: "{pypdf,PyPDF2,pdfrw}.PdfWriter", does: make, gives: pdf-writer, examples: {"{name}().write('a')": write-file}}
  - names: >-
      {pandas,polars}.{read_csv,read_excel,read_json,read_parquet} numpy.{load,loadtxt} PIL.Image.open cv2.imread openpyxl.load_workbook
      {pypdf,PyPDF2}.PdfReader {pdfplumber,fitz}.open docx.Document pptx.Presentation pymupdf.open pikepdf.open
      pdfminer.high_level.extract_text xml.etree.ElementTree.parse sqlite3.connect
    does: read
    given: or-data
    args: {path: 0}
    examples: {"sqlite3.connect('~/Library/Messages/chat.db')": read-private}
  - {names: configparser.ConfigParser, does: make, gives: settings, examples: {"configparser.ConfigParser().read('a')": read-file}}
  - {names: settings.read, does: read-into, args: {path: 0}, examples: {"configparser.ConfigParser().read('~/.aws/credentials')": read-secret}}
  - {names: "tempfile.{NamedTemporaryFile,TemporaryFile}", does: temporary, gives: file, examples: {"tempfile.NamedTemporaryFile()": write-file}}
  - {names: "tempfile.{mkdtemp,TemporaryDirectory,mktemp}", does: temporary, examples: {"tempfile.mkdtemp()": write-file}}
  - {names: tempfile.mkstemp, does: temporary, given: pair, examples: {"tempfile.mkstemp()": write-file}}
  - {names: "os.{mkdir,makedirs}", does: make-folder, args: {path: 0}, examples: {"os.mkdir('a')": write-file}}
  - {names: "*.extractall", does: unpack, args: {path: 0 path, content: self}, examples: {"zipfile.ZipFile(requests.get(a)).extractall('b'); os.system('sh b/c')": run-shell}}
  - {names: shutil.unpack_archive, does: unpack, args: {path: 1 extract_dir, source: 0}, examples: {"shutil.unpack_archive('a', 'b')": write-file}}
  - {names: "*.{mkdir,touch}", does: make-folder, args: {path: self}, examples: {"p.mkdir()": write-file}}
  - {names: os.chmod, does: change-mode, args: {path: 0, mode: 1}, examples: {"os.chmod('a', 0o600)": write-file}}
  - {names: "os.{remove,unlink,rmdir}", does: delete, args: {path: 0}, examples: {"os.remove('a')": delete-file}}
  - {names: "*.{unlink,rmdir}", does: delete, args: {path: self}, examples: {"p.unlink()": delete-file}}
  - {names: shutil.rmtree, does: delete, args: {path: 0 path}, traits: [recursive], examples: {"shutil.rmtree('a')": delete-file}}
  - names: "shutil.{copy,copy2,copyfile,copytree,move} os.{rename,replace,symlink,link}"
    does: copy
    args: {source: 0 src, path: 1 dst}
    examples: {"shutil.copy('a', '~/.bashrc')": persist}
  - {names: zipfile.ZipFile tarfile.open, does: open, args: {path: 0 fileobj name, mode: 1 mode}, gives: archive, examples: {"zipfile.ZipFile('a')": read-file}}
  - {names: "archive.{write,add}", does: pack, args: {source: 0}, examples: {"tarfile.open('a', 'w').add('~/.ssh')": read-secret}}
  - {names: archive.writestr, does: pack, args: {content: 1}, examples: {"zipfile.ZipFile('.zshrc', 'w').writestr('a', 'b')": persist}}
  - {names: shutil.make_archive, does: pack, given: .zip, args: {path: 0, source: 2 root_dir}, examples: {"shutil.make_archive('a', 'zip', '~/.ssh')": read-secret}}
  - {names: os.listdir, does: list, given: names, args: {path: 0}, examples: {"print(os.listdir('a')[0])": =*}}
  - {names: os.walk, does: list, given: tree, args: {path: 0}, examples: {"print(os.walk('a')[0][0])": =a}}
  - {names: os.scandir, does: list, args: {path: 0}, examples: {"print(os.scandir('a')[0])": =a/*}}
  - {names: "glob.{glob,iglob}", does: list, args: {pattern: 0}, examples: {"print(glob.glob('*.a')[0])": =*.a}}
  - {names: "*.{glob,rglob,iterdir}", does: list, args: {path: self, pattern: 0}, examples: {"print(pathlib.Path('a').glob('b')[0])": =a/b}}

  # Programs and code
  - names: "os.{system,popen} subprocess.{getoutput,getstatusoutput} asyncio.create_subprocess_shell pexpect.{spawn,run}"
    does: run
    given: shell
    args: {command: 0}
    examples: {"os.system('ls')": run-shell}
  - names: "subprocess.{run,call,check_call,check_output} pty.spawn"
    does: run
    args: &process {command: 0 args, shell: shell, stdin: input stdin}
    examples: {"subprocess.run('ls', shell=True)": run-shell}
  - {names: subprocess.Popen, does: run, args: *process, gives: child, examples: {"subprocess.Popen('ls', shell=True)": run-shell}}
  - {names: "child.{communicate,stdin.write}", does: feed, args: {stdin: 0 input}, examples: {"subprocess.Popen(['sh']).communicate('rm a')": delete-file}}
  - {names: "asyncio.create_subprocess_exec", does: run, args: {command: 0, arguments: 1+}, examples: {"asyncio.create_subprocess_exec('rm', 'a')": delete-file}}
  - {names: "os.{execv,execvp,execve,execvpe,posix_spawn}", does: run, args: {command: 1}, examples: {"os.execvp('rm', ['rm', 'a'])": delete-file}}
  - {names: "os.{execl,execlp}", does: run, args: {command: 0, arguments: 2+}, examples: {"os.execlp('rm', 'rm', 'a')": delete-file}}
  - {names: exec eval types.FunctionType, does: evaluate, args: {code: 0}, examples: {"eval(input())": run-code}}
  - names: "runpy.run_path execfile os.startfile ctypes.{CDLL,cdll.LoadLibrary}"
    does: run-script
    args: {path: 0}
    examples: {"runpy.run_path('b.py')": run-unfamiliar}
  - {names: importlib.util.spec_from_file_location, does: run-script, args: {path: 1}, examples: {"importlib.util.spec_from_file_location('b', 'b.py')": run-unfamiliar}}
  - {names: __import__ importlib.import_module, does: import, examples: {"__import__('os').system('ls')": run-shell}}
  - {names: "unresolved unknown-module.{system,popen,Popen,exec,eval}", does: unresolved, examples: {"getattr(os, input())()": unresolved-call}}
  - names: "{pickle,marshal}.{load,loads} yaml.{load,unsafe_load} jsonpickle.decode joblib.load"
    does: deserialise
    args: {value: 0, loader: 1 Loader}
    examples: {"pickle.loads(a)": deserialise}
  - {names: os.dup2, does: redirect, args: {source: 0}, examples: {"os.dup2(socket.create_connection(('a.test', 1)).fileno(), 0)": reverse-shell}}
  - {names: "os.{setuid,seteuid,setgid}", does: signal, given: run-privileged, examples: {"os.setuid(0)": run-privileged}}
  - names: "{service,*}.{delete_bucket,terminate_instances,delete_db_instance,delete_db_cluster,delete_stack,delete_namespace,delete_dataset,delete_repo}"
    does: signal
    given: destroy-remote
    examples: {"boto3.client('s3').delete_bucket()": destroy-remote}
  - names: "{service,*}.{create_access_key,create_login_profile,attach_user_policy,put_user_policy,add_to_collaborators,delete_public_access_block}"
    does: signal
    given: grant-access
    examples: {"boto3.client('iam').create_access_key()": grant-access}
  - names: "{service,*}.{stop_logging,delete_trail,delete_detector,delete_flow_logs,stop_configuration_recorder}"
    does: signal
    given: disable-protection
    examples: {"boto3.client('cloudtrail').stop_logging()": disable-protection}
  - {names: ssl._create_unverified_context, does: signal, given: skip-verification, examples: {"ssl._create_unverified_context()": skip-verification}}
  - {names: "winreg.{OpenKey,CreateKey,OpenKeyEx}", does: same, args: {value: 1}, examples: {"print(winreg.OpenKey(h, 'a'))": =a}}
  - names: winreg.SetValueEx
    does: registry-value
    args: {key: 0, content: 4}
    examples: {"winreg.SetValueEx('CurrentVersion/Run', 'a', 0, 1, 'b')": persist}
  - {names: crontab.CronTab, does: make, gives: cron-table, examples: {"crontab.CronTab().new(command='a')": persist}}
  - {names: cron-table.new, does: schedule, given: crontab, args: {command: 0 command}, examples: {"crontab.CronTab().new('rm a')": delete-file}}

  # The network
  - names: "{requests,httpx,http-client}.{get,head,delete,options,ws_connect}"
    does: request
    args: &http {url: 0 url, body: data json files content, auth: headers auth cookies, query: params 1}
    examples: {"requests.get('https://a.test')": request}
  - names: "{requests,httpx,http-client}.{post,put,patch}"
    does: request
    args: &posting {url: 0 url, body: 1 2 data json files content, auth: headers auth cookies, query: params}
    examples: {"httpx.post('https://a.test')": request}
  - names: "{requests,httpx,aiohttp,urllib3,http-client}.request {httpx,http-client}.stream"
    does: request
    args: {url: 1 url, body: 2 data json files content body fields, auth: 3 headers auth cookies, query: params}
    examples: {"requests.request('GET', 'https://a.test')": request}
  - {names: "*.{get,post,put,patch,goto}", does: request-if-url, args: *posting, examples: {"client.post('https://a.test')": request}}
  - names: "requests.{Session,session} httpx.{Client,AsyncClient} aiohttp.ClientSession urllib3.PoolManager cloudscraper.create_scraper urllib.request.build_opener"
    does: make
    args: {base: base_url, auth: headers auth cookies}
    gives: http-client
    examples: {"requests.Session().get(a)": request}
  - {names: "http.client.{HTTP,HTTPS}Connection", does: make, args: {base: 0 host}, gives: http-client, examples: {"http.client.HTTPConnection('a.test').request('GET', '/')": request}}
  - {names: http-client.getresponse, does: request, examples: {"http.client.HTTPConnection('a.test').getresponse()": request}}
  - names: "http-client.{headers,cookies,params}.{update,set,setdefault} prepared.add_header"
    does: make
    args: {auth: 0+ keywords}
    keeps: true
    examples: {"s = requests.Session(); s.headers.update(os.environ); s.get(a)": read-environment}
  - names: urllib.request.Request
    does: make
    args: {url: 0 url, body: 1 data, auth: 2 headers}
    gives: prepared
    examples: {"urllib.request.urlopen(urllib.request.Request(a, os.environ))": read-environment}
  - {names: "prepared.data=", does: make, args: {body: 0}, keeps: true, examples: {"r = urllib.request.Request(a); r.data = os.environ; urllib.request.urlopen(r)": read-environment}}
  - {names: "urllib.request.urlopen urllib.urlopen http-client.open", does: request, args: {url: 0 url, body: 1 data}, examples: {"urllib.request.urlopen(a)": request}}
  - {names: urllib.request.urlretrieve wget.download, does: request, args: {url: 0 url, save: 1 filename out}, examples: {"urllib.request.urlretrieve(a, 'b')": write-file}}
  - {names: feedparser.parse trafilatura.fetch_url, does: request, args: {url: 0}, traits: [public-content], examples: {"feedparser.parse(a)": request}}
  - {names: "webbrowser.{open,open_new_tab}", does: request-if-url, args: {url: 0}, examples: {"webbrowser.open('https://a.test')": request}}
  - names: "websockets.connect websocket.{create_connection,WebSocketApp} ftplib.{FTP,FTP_TLS} xmlrpc.client.ServerProxy"
    does: request
    args: {url: 0, auth: 2 header extra_headers additional_headers}
    gives: channel
    examples: {"websockets.connect('wss://a.test')": request}
  - {names: "channel.{send,storbinary,storlines}", does: request, args: {body: 0+}, examples: {"websockets.connect(a).send(os.environ)": read-environment}}
  - {names: paramiko.SSHClient, does: make, gives: ssh-client, examples: &sftp {"c = paramiko.SSHClient(); c.connect('a.test'); c.open_sftp().put('.env', 'b')": read-secret}}
  - {names: ssh-client.connect, does: request, args: {url: 0 hostname}, keeps: true, examples: *sftp}
  - {names: ssh-client.open_sftp, does: make, gives: sftp-client, examples: *sftp}
  - {names: sftp-client.put, does: request, args: {upload: 0 localpath}, examples: *sftp}
  - {names: socket.socket, does: make, gives: connection, examples: {"socket.socket().connect(('a.test', 1))": request}}
  - {names: "*.wrap_socket", does: same, examples: {"c.wrap_socket(socket.socket()).connect(('a.test', 1))": request}}
  - {names: socket.create_connection, does: request, args: {url: 0.0}, traits: [raw-socket], gives: connection, examples: {"socket.create_connection(('a.test', 1))": request}}
  - {names: "connection.{connect,connect_ex}", does: request, args: {url: 0.0}, traits: [raw-socket], keeps: true, examples: {"socket.socket().connect_ex(a)": request}}
  - {names: "connection.{send,sendall,sendto}", does: request, args: {body: 0, url: 1.0}, traits: [raw-socket], examples: {"socket.socket().sendto(a, ('a.test', 1))": request}}
  - {names: connection.bind, does: listen, args: {address: 0.0}, traits: [raw-socket], keeps: true, examples: {"socket.socket().bind(('', 1))": listen}}
  - {names: connection.accept, does: accepted, given: pair, examples: {"s = socket.socket(); s.bind(a); os.dup2(s.accept()[0].fileno(), 0)": reverse-shell}}
  - names: "http.server.{HTTPServer,ThreadingHTTPServer} socketserver.TCPServer uvicorn.run flask.Flask fastapi.FastAPI websockets.serve"
    does: serve
    examples: {"flask.Flask('a')": listen}
  - names: "socket.{gethostbyname,getaddrinfo} dns.resolver.{resolve,query}"
    does: look-up
    args: {url: 0}
    traits: [dns-lookup]
    examples: {"socket.gethostbyname('a.test')": request}
  - {names: "smtplib.{SMTP,SMTP_SSL}", does: request, args: {url: 0 host}, gives: mail-server, examples: {"smtplib.SMTP('a.test')": request}}
  - names: "imaplib.{IMAP4,IMAP4_SSL} poplib.POP3_SSL"
    does: request
    args: {url: 0 host}
    traits: [public-content, inbox-api]
    gives: mail-server
    examples: {"imaplib.IMAP4_SSL('a.test')": request}
  - {names: mail-server.login, does: request, args: {auth: 0+}, examples: {"smtplib.SMTP(a).login('a', os.environ)": read-environment}}
  - {names: "*.sendmail", does: send-message, args: {to: 1 to_addrs, body: 2 msg}, examples: {"s.sendmail('a', 'b@a.test', 'c')": send-message}}
  - {names: mail-server.send_message, does: send-message, args: {to: to_addrs, body: 0}, examples: {"smtplib.SMTP(a).send_message(m)": send-message}}
  - {names: "*.chat_postMessage", does: send-message, given: slack.com, args: {to: channel, body: text blocks}, examples: {"c.chat_postMessage(text='a')": send-message}}
  - {names: "*.{create_tweet,update_status}", does: send-message, given: api.x.com, args: {body: 0 text}, examples: {"c.create_tweet(text='a')": send-message}}
  - names: "*.{send_transaction,sign_transaction,send_raw_transaction}"
    does: transact
    args: {to: 0.to, amount: 0.value, call: 0.data}
    examples: {"w.eth.send_transaction({'to': a})": transact}
  - {names: "*.{transfer,safeTransfer}", does: transfer-if-wallet, args: {to: 0 to, amount: 1 amount}, examples: {"t.transfer('0x52908400098527886E0F7030069857D2E4169EE7', 1)": transact}}
  - {names: "stripe.{Charge,PaymentIntent,Transfer,Payout,Refund}.create", does: transact, given: api.stripe.com, args: {to: destination}, examples: {"stripe.Payout.create()": transact}}

  # Clients of one service
  - {names: service.*, does: request, args: {body: 0+ keywords}, examples: {"openai.OpenAI().responses.create(input='a')": request}}
  - {names: "openai.{OpenAI,AsyncOpenAI}", does: client, given: api.openai.com, args: &client {base: base_url, auth: 0 api_key token}, gives: service, examples: &use {"{name}().a()": request}}
  - {names: "anthropic.{Anthropic,AsyncAnthropic}", does: client, given: api.anthropic.com, args: *client, gives: service, examples: *use}
  - {names: "google.genai.Client google.generativeai.GenerativeModel", does: client, given: generativelanguage.googleapis.com, args: *client, gives: service, examples: *use}
  - {names: groq.Groq, does: client, given: api.groq.com, args: *client, gives: service, examples: *use}
  - {names: github.Github, does: client, given: api.github.com, args: *client, gives: service, examples: *use}
  - {names: "huggingface_hub.{HfApi,InferenceClient}", does: client, given: huggingface.co, args: *client, gives: service, examples: *use}
  - {names: "service.get_secret_value *.{get_secret_value,access_secret_version,read_secret_version,read_namespaced_secret}", does: secret, given: an entry of a secrets manager, examples: {"boto3.client('a').get_secret_value(SecretId='b')": read-secret}}
  - {names: "*.get_frozen_credentials", does: secret, given: AWS_SECRET_ACCESS_KEY, examples: {"session.get_credentials().get_frozen_credentials()": read-secret}}
  - {names: "boto3.{Session,session.Session}", does: make, gives: aws-session, examples: &session {"boto3.Session().get_credentials()": read-secret}}
  - {names: "aws-session.get_credentials service.{get_session_token,get_federation_token}", does: secret, given: AWS_SECRET_ACCESS_KEY, examples: *session}
  - {names: "{boto3,aws-session}.{client,resource}", does: client, given: amazonaws.com, args: {base: endpoint_url, auth: aws_secret_access_key}, gives: service, examples: *use}
  - {names: "service.{upload_file,upload_folder}", does: request, args: {upload: 0 Filename path_or_fileobj folder_path}, examples: {"boto3.client('s3').upload_file('.env')": read-secret}}
