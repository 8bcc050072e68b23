import { serve } from "../serve.ts";
import { openTypeScript } from "./service.ts";

serve(openTypeScript);
