// Words for the static site, in English. Most take the place of words about the server.

export default {
  "site.fetching": "Fetching Python, which does the work. This is needed only once.",
  "site.starting": "Starting Python…",
  "notice.unreachable":
    "**Python could not be loaded.** Check your connection. Your drawing is safe, and the page " +
    "keeps trying.",
  "notice.slow": "**This is a large search.** The page is still working on it.",
  "notice.noServer": "Python could not be loaded. Check your connection, and try again.",
  "notice.refused": "**This search cannot be run:** {reason}.",
  "notice.unloaded":
    "**Part of the page could not be loaded.** Check your connection, then reload.",
  "share.copiedLong": "Link copied. It is long, and a chat may cut it off.",
};
