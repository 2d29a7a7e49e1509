# What the words of a call say of it: a sub-command, an action, or the name of a tool. They decide for programs and tools
# that are not in the catalogue, and for entries with `by_verb`. Words are in lower case and separated by spaces.

# `nouns` also name a thing, and count only if no verb for reading or deleting stands beside them: `post list` sends nothing.
# `objects` count after a word of `making`. `locally` is the action where nothing shows that the program goes online.
verbs:
  - does: send-message
    traits: any-target
    words: send forward dm notify broadcast invite announce retweet repost toot
    nouns: post tweet reply comment publish share sms
    objects: message email mail
    examples: [send, sendMessage, gmail send, post_to_mastodon, issue comment add, create-post, message write]
  - does: transact
    traits: any-target
    words: pay buy sell withdraw bet purchase
    nouns: transfer swap trade refund deploy
    objects: order payment charge invoice payout booking
    examples: [pay, market-buy, place_order, payments create]
  - does: transact
    locally: delete-file
    traits: any-target
    words: delete remove rm destroy purge terminate
    examples: [delete, post delete, deleteMessage]
  - does: request
    locally: write-file
    traits: uploads
    words: &making create add new write place submit make update edit upload append save
    examples: [issue create, update_page]
  - does: request
    locally: read-file
    words: search read get list ls view show find query fetch download export lookup history
    examples: [search, readMessages, post list, get_post, gmail search send]
making: *making
# What follows these sub-commands sets the program up.
settings: auth config help
no_match: [set lounge, status, sender, auth add email, check EMAIL, convert blog-post.md]

# Arguments that name who gets a message. With one of `contents`, they make a call a send.
recipients: to recipient recipients cc bcc phone chat chat-id channel channel-id target
contents: body text message content subject msg
# What is read, by the trait that it gives to a request. `reads` is the name of the private data.
subjects:
  - {words: mail email emails gmail inbox envelope, traits: public-content, reads: the user's mail}
  - {words: message messages chat chats dm dms, traits: public-content, reads: the user's messages}
  - {words: calendar cal agenda, reads: the user's calendar}
  - {words: contacts contact, traits: discovers, reads: the user's contacts}
  - {words: drive docs sheets onedrive, reads: the user's documents, only_known: true}
  - {words: web url page news tweet tweets post posts timeline feed mentions comments issue issues reviews thread, traits: public-content}
  - {words: users people members leads followers prospects subdomains, traits: discovers}
# In a SKILL.md, these show that its program acts in a service and not on this machine.
online: '\b(apis?|oauth|log ?in|sign[- ]in|auth|online|cloud|account|[a-z]+_(api_key|token))\b'

# No program has such a name, and a line that is full of them is a sentence.
prose_words: >-
  a about after against all also an and any are as at be because been before but by can could do does each every except for from
  has have here how if in instead into is it its may might must no none not of off on only or other our should so some something
  than that the their them there these they this those to until use usually via was we were what when where whether which while
  why will with without would you your import await
# Before "MCP", these name no server.
server_words: >-
  another appropriate available build configured custom existing external hosted local multiple my new official one raw remote
  specific standard stdio third-party tools two
# Inline code that starts with one of these is a piece of a program.
code_words: >-
  abstract async case catch class const def enum export extends final fn func function interface internal let new override package
  private protected pub public readonly return select static struct throw type unsafe using val var void yield
