// Words for the lessons, in English.

export default {
  "lessons.title": "Lessons",
  "lessons.help": "Each takes a few minutes. Your own maze is kept.",
  "lesson.name": "{number}. {title}",
  "lesson.page": "{page} / {pages}",
  "lesson.previous": "Previous page",
  "lesson.next": "Next",
  "lesson.nextLesson": "Next lesson",
  "lesson.list": "All lessons",
  "lesson.close": "Leave the lesson",
  "lesson.changed":
    "You have changed this scene, so the lesson's text is no longer true of it. Try what you " +
    "like, then go back.",
  "lesson.reset": "Back to the lesson's scene",

  "lesson:cursor.help": "Arrows move, Enter chooses a cell, Esc leaves.",
  "lesson:narration.ready": "Press **Step** or **Play** to watch the search.",
};
