// Starts the frame. The other modules only define things, so all that runs at start-up is called here.

import { streamlit } from "./adapter.js";
import { watchHistory } from "./address.js";
import { watchBackAndForward } from "./back.js";
import { watchWhosePhone } from "./choices.js";
import { watchRuns } from "./connection.js";
import { watchControls } from "./controls.js";
import { forgetLastTap, watchDoubleTaps } from "./double_tap.js";
import { watchTyping } from "./fields.js";
import { firstPagePainted, watchFirstPage } from "./first_page.js";
import { line } from "./line.js";
import { watchScrolling } from "./places.js";
import { watchPrivateChoices } from "./private_choice.js";
import { watchFolds } from "./redraw.js";
import { noteIfCanShare } from "./sharing.js";
import { watchSpokenCalls } from "./speech.js";
import { drawSurface, watchFocus } from "./surface.js";
import { isBusy, watchFingerAndFocus } from "./tap_queue.js";
import { watchTaps } from "./taps.js";
import { watchUploadButtons } from "./upload.js";
import { fitViewport } from "./viewport.js";
import { watchWakeLock } from "./wake_lock.js";

// These must be in place before Streamlit starts.
streamlit.ignoreOwnMessages();
watchRuns();
watchHistory();
watchBackAndForward();

// Listeners hear an event in the order in which they were added.
watchFirstPage();
watchScrolling();
watchFolds();
watchTyping();
watchFingerAndFocus();
watchControls();
watchDoubleTaps();
watchFocus();
watchTaps();
watchSpokenCalls();
watchUploadButtons();
watchWhosePhone();
watchPrivateChoices();
watchWakeLock();

fitViewport();
noteIfCanShare();

// The component in `surface.py` calls `drawSurface`. The rest is for the browser tests and the benchmarks.
window.referee = { drawSurface, streamlit, line, isBusy, forgetLastTap };

// Streamlit keeps a phone busy for a second or more, in which nothing would be painted.
firstPagePainted().then(streamlit.start);
