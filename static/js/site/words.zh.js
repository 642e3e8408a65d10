// Words for the static site, in Simplified Chinese.

export default {
  "site.fetching": "正在下载负责计算的 Python。只需下载一次。",
  "site.starting": "正在启动 Python…",
  "notice.unreachable": "**无法加载 Python。**请检查网络。你的图不会丢失，页面会继续尝试。",
  "notice.slow": "**这次搜索很大。**页面还在计算。",
  "notice.noServer": "无法加载 Python。请检查网络，再试一次。",
  "notice.refused": "**无法运行这次搜索：**{reason}。",
  "notice.unloaded": "**页面有一部分没能加载。**请检查网络，然后刷新。",
  "share.copiedLong": "链接已复制。链接很长，聊天软件可能会将其截断。",
};
