<script setup lang="ts">
import { ref } from "vue";
import { locked, token } from "../api/client";
import { useAction } from "../composables/loading";
import { refreshSession } from "../session";

const typed = ref("");
const { busy, error, start } = useAction(async () => {
  token.value = typed.value.trim();
  await refreshSession().catch(() => {
    token.value = "";
    throw new Error("The server did not accept that token.");
  });
  locked.value = false;
});
</script>

<template>
  <form class="panel padded stack" @submit.prevent="start">
    <h1>Sign in</h1>
    <label class="field">
      Token
      <input v-model="typed" type="password" required autofocus autocomplete="current-password" />
    </label>
    <p class="muted">It is the <code>SKILLPROBE_TOKEN</code> that this server was started with.</p>
    <p v-if="error" class="notice failed" role="alert">{{ error }}</p>
    <div><button class="button primary" :disabled="busy">Sign in</button></div>
  </form>
</template>

<style scoped>
form {
  width: min(380px, 100% - 24px);
  margin: 14vh auto;
  padding: 20px;
}
</style>
