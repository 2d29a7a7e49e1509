<script setup lang="ts">
import { watch } from "vue";
import { locked, token } from "./api/client";
import LoadState from "./components/LoadState.vue";
import TokenForm from "./components/TokenForm.vue";
import TopBar from "./components/TopBar.vue";
import { useAction, useRefresh } from "./composables/loading";
import { refreshQuietly, refreshSession, server, toast } from "./session";

const { error, start } = useAction(refreshSession);
void start();

useRefresh(() => locked.value || refreshQuietly());

// Signing out in any tab reloads every tab, so that none keeps what it has read.
watch(token, (now) => now || location.reload());
</script>

<template>
  <TopBar />
  <main>
    <TokenForm v-if="locked" />
    <RouterView v-else-if="server" :key="$route.path" />
    <LoadState v-else :error="error" @retry="start" />
  </main>
  <div role="status">
    <p v-if="toast" class="toast">{{ toast }}</p>
  </div>
</template>

<style scoped>
.toast {
  position: fixed;
  bottom: 20px;
  left: 50%;
  z-index: 9;
  padding: 8px 14px;
  border-radius: var(--radius);
  background: var(--text);
  color: var(--page);
  translate: -50%;
}
</style>
