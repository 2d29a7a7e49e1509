import { createRouter, createWebHistory } from "vue-router";
import ComparePage from "./pages/ComparePage.vue";
import HomePage from "./pages/HomePage.vue";
import JobPage from "./pages/JobPage.vue";
import MissingPage from "./pages/MissingPage.vue";
import OverviewPage from "./pages/OverviewPage.vue";
import QueuePage from "./pages/QueuePage.vue";
import SkillPage from "./pages/SkillPage.vue";
import SubmitPage from "./pages/SubmitPage.vue";

const GraphPage = () => import("./pages/GraphPage.vue");
const inRun = (rest: string): string => `/runs/:run${rest}`;

export const router = createRouter({
  history: createWebHistory(),
  routes: [
    { path: "/", component: HomePage },
    { path: inRun(""), name: "Overview", component: OverviewPage, props: true },
    { path: inRun("/queue"), name: "Queue", component: QueuePage, props: true },
    { path: inRun("/skills/:sha256"), name: "Skill", component: SkillPage, props: true },
    { path: inRun("/graph"), name: "Graph", component: GraphPage, props: true },
    { path: "/compare", name: "Compare", component: ComparePage },
    { path: "/submit", name: "Submit", component: SubmitPage },
    { path: "/jobs/:id", name: "Job", component: JobPage, props: true },
    { path: "/:rest(.*)", name: "Not found", component: MissingPage },
  ],
  scrollBehavior: (to, from, saved) => saved ?? (to.path === from.path ? false : { top: 0 }),
});

router.afterEach((to) => (document.title = to.name ? `${String(to.name)} · SkillProbe` : "SkillProbe"));
