// Words for the lessons, in Simplified Chinese.

export default {
  "lessons.title": "课程",
  "lessons.help": "每课只需几分钟。你自己的迷宫会保留。",
  "lesson.name": "{number}. {title}",
  "lesson.page": "{page} / {pages}",
  "lesson.previous": "上一页",
  "lesson.next": "下一页",
  "lesson.nextLesson": "下一课",
  "lesson.list": "全部课程",
  "lesson.close": "退出课程",
  "lesson.changed": "你改动了场景，讲解已经对不上了。可以随意尝试，之后再回到课程的场景。",
  "lesson.reset": "回到课程的场景",

  "lesson:cursor.help": "方向键移动，Enter 选择格子，Esc 离开。",
  "lesson:narration.ready": "按**单步**或**播放**观看搜索过程。",
};
