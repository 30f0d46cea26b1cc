import { h } from 'preact';
import { CourseView } from '../course/course-view';
import { startPage } from '../page/start';
import { BoardPage } from './board-page';
import { boardView } from './board-view';

startPage(
  () => new BoardPage(),
  (page) =>
    page.course
      ? h(CourseView, {
          course: page.course,
          waitResults: page.waitResults,
          send: (message) => page.send(message),
          run: page.board.press,
        })
      : boardView(page),
);
