# `popular` names are worth imitating. `genuine` are honest packages that happen to be close to one.
# `mistaken` are names that people reach for by habit, and that are not the project they mean.
PyPI:
  popular: >-
    accelerate aiofiles aiohttp aiosqlite alembic altair ansible anthropic anyio apscheduler argcomplete arrow asyncpg attrs
    awscli azure-core azure-identity azure-storage-blob babel bandit bcrypt beautifulsoup4 biopython bitsandbytes black bleach
    bokeh boto3 botocore cachetools cairosvg catboost celery certifi cffi chardet charset-normalizer chromadb click
    cloudscraper colorama coloredlogs coverage cryptography cython dask databricks-sdk datasets dateparser defusedxml diffusers
    discord-py django djangorestframework dnspython docker docutils duckdb duckduckgo-search elasticsearch elevenlabs
    eth-account eth-utils faiss-cpu faker fastapi faster-whisper fastmcp feedparser ffmpeg-python filelock flake8 flask
    flask-cors fsspec geopandas gevent gitpython google-api-python-client google-auth google-auth-oauthlib google-cloud-storage
    google-genai google-generativeai gradio graphviz greenlet grpcio gunicorn html2text html5lib httpcore httplib2 httpx
    huggingface-hub hypothesis idna imageio importlib-metadata ipykernel ipython isort itsdangerous jellyfish jinja2 jmespath
    joblib jsonschema jupyter jupyterlab keras keyring kubernetes langchain langchain-community langchain-core
    langchain-openai langgraph librosa lightgbm litellm llama-index loguru lxml markdown markdownify markitdown markupsafe
    marshmallow matplotlib mlflow mnemonic moviepy msgpack mypy mysql-connector-python networkx nltk notebook numba numpy
    oauthlib ollama onnxruntime openai openai-whisper opencv-python openpyxl opentelemetry-api opentelemetry-sdk orjson
    packaging pandas paramiko pdf2image pdfminer-six pdfplumber pendulum pexpect pillow pipenv platformdirs playwright plotly
    poetry polars pre-commit prettytable prompt-toolkit protobuf psutil psycopg2 psycopg2-binary pyarrow pyasn1 pyaudio
    pyautogui pycparser pycryptodome pydantic pydantic-settings pydub pygame pygithub pygments pyinstaller pyjwt pylint
    pymongo pymupdf pymysql pynacl pynput pyopenssl pyparsing pypdf pypdf2 pyperclip pyserial pytesseract pytest
    pytest-asyncio pytest-cov pytest-mock python-dateutil python-docx python-dotenv python-multipart python-pptx
    python-telegram-bot pytz pywin32 pyyaml pyzmq qrcode rapidfuzz redis regex reportlab requests requests-oauthlib
    requests-toolbelt rich ruamel-yaml ruff s3transfer safetensors scikit-image scikit-learn scipy scrapy seaborn selenium
    sentence-transformers sentencepiece sentry-sdk setuptools shapely simplejson slack-sdk solana soundfile spacy sphinx
    sqlalchemy starlette statsmodels streamlit stripe supabase sympy tabulate telethon tenacity tensorboard tensorflow
    termcolor tiktoken tokenizers tomli torch torchaudio torchvision tornado tqdm transformers tweepy twilio twine typer
    typing-extensions tzdata ujson ultralytics urllib3 uvicorn virtualenv watchdog weasyprint web3 websocket-client
    websockets werkzeug wheel xgboost xlsxwriter xmltodict yfinance youtube-transcript-api yt-dlp
  genuine: >-
    aiofile cchardet django-rest-framework html-text pymantic websocket dataset fastai grequests httpie jupyterhub markdown2 openapi psycopg psycopg-binary pyaml pycryptodomex pymssql
    scapy tensorboardx tomli-w typing-inspect uvloop pymupdfb pyramid tokenizer
  mistaken: {request: requests, urlib: urllib3, colourama: colorama, beautifulsoup: beautifulsoup4, python3-dateutil: python-dateutil,
    panda: pandas, nunpy: numpy, numpi: numpy, djanga: django, pyyml: pyyaml, opanai: openai}
npm:
  popular: >-
    @anthropic-ai/claude-code @anthropic-ai/sdk @aws-sdk/client-s3 @azure/identity @babel/core @google/genai
    @modelcontextprotocol/sdk @octokit/rest @openai/codex @openzeppelin/contracts @playwright/test @prisma/client
    @slack/web-api @solana/spl-token @solana/web3.js @supabase/supabase-js @tanstack/react-query @types/node @types/react
    archiver async autoprefixer aws-sdk axios babel-cli babel-loader bcrypt bcryptjs better-sqlite3 bignumber.js bluebird
    body-parser bootstrap browserify chalk cheerio chokidar classnames coffeescript colors commander compression concurrently
    cookie-parser core-js cors cross-env cross-spawn crypto-js cypress date-fns dayjs debug discord.js dotenv drizzle-orm
    electron esbuild eslint eslint-config-prettier eslint-plugin-import eslint-plugin-react ethers eventemitter3 execa express
    fast-glob fast-xml-parser fastify firebase firebase-admin form-data framer-motion fs-extra googleapis graphql handlebars
    hardhat helmet highlight.js husky immutable inquirer ioredis jest jquery js-yaml jsdom jsonwebtoken langchain lint-staged
    lodash lucide-react markdown-it marked mermaid minimatch minimist mkdirp mocha moment mongodb mongoose morgan multer mysql
    mysql2 nanoid next node-cron node-fetch node-sass nodemailer nodemon openai passport pdf-lib pdf-parse picocolors
    playwright playwright-core postcss pptxgenjs prettier prisma prop-types puppeteer puppeteer-core qrcode react react-dom
    react-native react-redux react-router react-router-dom redis redux request rimraf rollup rxjs semver sequelize sharp
    shelljs socket.io socket.io-client sqlite3 stripe styled-components superagent supertest svelte tailwindcss telegraf
    ts-node tslib tweetnacl twilio typeorm typescript underscore undici uuid validator vercel viem vite vitest vue vue-router
    web3 webpack webpack-cli winston wrangler xml2js yargs zod zustand
  genuine: >-
    babel-core classname coffee-script color electrum enquirer jsyaml mssql mysql2 openapi preact querystring socket.io-adapter
    sqlite ttypescript tslint typedoc validate qr-code markdownlint telegram mermaid.cli
  mistaken: {lodas: lodash, axio: axios, exprss: express}
Go:
  popular: >-
    github.com/aws/aws-sdk-go github.com/boltdb/bolt github.com/fatih/color github.com/gin-gonic/gin github.com/go-chi/chi
    github.com/go-sql-driver/mysql github.com/golang/protobuf github.com/google/uuid github.com/gorilla/mux
    github.com/gorilla/websocket github.com/joho/godotenv github.com/mattn/go-sqlite3 github.com/pkg/errors
    github.com/shopspring/decimal github.com/sirupsen/logrus github.com/spf13/cobra github.com/spf13/viper
    github.com/stretchr/testify github.com/urfave/cli
RubyGems:
  popular: >-
    activerecord activesupport bundler capybara cocoapods devise faraday fastlane httparty jekyll minitest nokogiri octokit
    rails rest-client rspec rubocop sidekiq sinatra sqlite3
crates.io:
  popular: >-
    anyhow async-trait chrono crossbeam env_logger futures hyper itertools lazy_static once_cell rayon regex reqwest ripgrep
    rust_decimal rustls serde serde_json thiserror tokio tracing walkdir
  genuine: serde-json env-logger lazy-static
