/** The credits page must not strand someone who uses dwell or a switch. */
import { leadToWrite } from "../../predictor/web/access/way-to-write.js";

leadToWrite(() => location.assign("./"), false, document.body);
