import { serve } from "../serve.ts";
import { openPython } from "./service.ts";

serve(openPython);
