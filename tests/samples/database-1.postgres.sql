-- A dump of the PostgreSQL database after two duels, a purchase, and a crash in a third. Both passwords are "correct horse".
SET statement_timeout = 0;
SET lock_timeout = 0;
SET idle_in_transaction_session_timeout = 0;
SET client_encoding = 'UTF8';
SET standard_conforming_strings = on;
SELECT pg_catalog.set_config('search_path', '', false);
SET check_function_bodies = false;
SET xmloption = content;
SET client_min_messages = warning;
SET row_security = off;
SET default_tablespace = '';
SET default_table_access_method = heap;
CREATE TABLE public.account (
    id text NOT NULL,
    "createdAt" timestamp with time zone NOT NULL,
    "updatedAt" timestamp with time zone NOT NULL,
    "userId" text NOT NULL,
    "accountId" text NOT NULL,
    "providerId" text NOT NULL,
    password text,
    "accessToken" text,
    "refreshToken" text,
    "idToken" text,
    "accessTokenExpiresAt" timestamp with time zone,
    "refreshTokenExpiresAt" timestamp with time zone,
    scope text
);
CREATE TABLE public.kysely_migration (
    name character varying(255) NOT NULL,
    "timestamp" character varying(255) NOT NULL
);
CREATE TABLE public.kysely_migration_lock (
    id character varying(255) NOT NULL,
    is_locked integer DEFAULT 0 NOT NULL
);
CREATE TABLE public.purchase (
    "userId" text NOT NULL,
    terrain text NOT NULL,
    price integer NOT NULL
);
CREATE TABLE public.result (
    "userId" text NOT NULL,
    "matchId" text NOT NULL,
    kind text NOT NULL,
    level text NOT NULL,
    "startedAt" text NOT NULL,
    cause text,
    won integer DEFAULT 0 NOT NULL,
    own integer DEFAULT 0 NOT NULL,
    "timeMs" integer DEFAULT 0 NOT NULL,
    coins integer DEFAULT 0 NOT NULL,
    points integer DEFAULT 0 NOT NULL
);
CREATE TABLE public.session (
    id text NOT NULL,
    "createdAt" timestamp with time zone NOT NULL,
    "updatedAt" timestamp with time zone NOT NULL,
    "userId" text NOT NULL,
    token text NOT NULL,
    "expiresAt" timestamp with time zone NOT NULL,
    "ipAddress" text,
    "userAgent" text
);
CREATE TABLE public.setting (
    name text NOT NULL,
    value text NOT NULL
);
CREATE TABLE public."user" (
    id text NOT NULL,
    "createdAt" timestamp with time zone NOT NULL,
    "updatedAt" timestamp with time zone NOT NULL,
    name text NOT NULL,
    email text NOT NULL,
    "emailVerified" boolean NOT NULL,
    image text,
    "recoveryHash" text,
    coins integer DEFAULT 0 NOT NULL,
    points integer DEFAULT 0 NOT NULL,
    "soloPoints" integer DEFAULT 0 NOT NULL,
    games integer DEFAULT 0 NOT NULL,
    wins integer DEFAULT 0 NOT NULL,
    CONSTRAINT user_coins_check CHECK ((coins >= 0))
);
CREATE TABLE public.verification (
    id text NOT NULL,
    "createdAt" timestamp with time zone NOT NULL,
    "updatedAt" timestamp with time zone NOT NULL,
    identifier text NOT NULL,
    value text NOT NULL,
    "expiresAt" timestamp with time zone NOT NULL
);
INSERT INTO public.account VALUES ('v5ai3DF4gEs79XOYIgvQFKiAQQEPByTB', '2026-12-25 13:39:03.971+00', '2026-12-25 13:39:03.971+00', 'f59NIKpdx23az4IJBSVsa7hh71zkQ1Fz', 'f59NIKpdx23az4IJBSVsa7hh71zkQ1Fz', 'credential', 'ff651312f6607b741a5ad15c27c0fb0e:9fa8514e0cd3181052ee1f38e055c2b050b522abed51b5574f0a3f5c78c28df31c574713f0acbf3d87534222c8b91d900aacc5249be1d6233bbdd7278d3e29ec', NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.account VALUES ('EgiDHFWs2Fw0fLUkXDOdSvllajVzVFgC', '2026-12-25 13:39:05.599+00', '2026-12-25 13:39:05.6+00', 'qoJVSzcAqGR4WyRQQmNswjt4Wp0fE8DO', 'qoJVSzcAqGR4WyRQQmNswjt4Wp0fE8DO', 'credential', '2725b5a133c63bd5348acd2f7007dfdb:4c07caf281ab521a167fbb301311f125b20bf6f18595e2dd4724a2f8f09ae5f48403d81b3b34ad7ce185bddd1cd28f3041d24dd2ff6d2d7f281ec309e6667eb1', NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.kysely_migration VALUES ('001-accounts', '2026-12-25T13:39:01.901Z');
INSERT INTO public.kysely_migration VALUES ('002-ledger', '2026-12-25T13:39:01.998Z');
INSERT INTO public.kysely_migration_lock VALUES ('migration_lock', 0);
INSERT INTO public.purchase VALUES ('f59NIKpdx23az4IJBSVsa7hh71zkQ1Fz', 'autumn', 50);
INSERT INTO public.result VALUES ('f59NIKpdx23az4IJBSVsa7hh71zkQ1Fz', '0ef0c060-d876-49b1-a6af-120a902ce820', 'duel', 'pro', '2026-12-25T13:39:07.641Z', 'cleared', 1, 1, 13296, 40, 200);
INSERT INTO public.result VALUES ('qoJVSzcAqGR4WyRQQmNswjt4Wp0fE8DO', '0ef0c060-d876-49b1-a6af-120a902ce820', 'duel', 'pro', '2026-12-25T13:39:07.641Z', 'cleared', 0, 0, 13296, 0, 0);
INSERT INTO public.result VALUES ('f59NIKpdx23az4IJBSVsa7hh71zkQ1Fz', '1a560a2f-4f4e-4f79-8c9f-21f7a8caca6a', 'duel', 'beginner', '2026-12-25T13:39:24.752Z', 'cleared', 1, 1, 718, 10, 50);
INSERT INTO public.result VALUES ('qoJVSzcAqGR4WyRQQmNswjt4Wp0fE8DO', '1a560a2f-4f4e-4f79-8c9f-21f7a8caca6a', 'duel', 'beginner', '2026-12-25T13:39:24.752Z', 'cleared', 0, 0, 718, 0, 0);
INSERT INTO public.result VALUES ('f59NIKpdx23az4IJBSVsa7hh71zkQ1Fz', 'e6038322-0623-4f38-b68d-3becca0c20a4', 'duel', 'amateur', '2026-12-25T13:39:29.125Z', NULL, 0, 0, 0, 0, 0);
INSERT INTO public.result VALUES ('qoJVSzcAqGR4WyRQQmNswjt4Wp0fE8DO', 'e6038322-0623-4f38-b68d-3becca0c20a4', 'duel', 'amateur', '2026-12-25T13:39:29.125Z', NULL, 0, 0, 0, 0, 0);
INSERT INTO public.session VALUES ('l7DfBL0aVOlEul78alLuYSZGIID8ixgn', '2026-12-25 13:39:04.01+00', '2026-12-25 13:39:04.01+00', 'f59NIKpdx23az4IJBSVsa7hh71zkQ1Fz', 'BuXsX65siVHqXKSmlhedPFsMhPNskfRY', '2027-03-25 13:39:04.01+00', '127.0.0.1', '');
INSERT INTO public.session VALUES ('lil2o9gNYlh2qHTRQIM0u4YnK263xSm6', '2026-12-25 13:39:05.623+00', '2026-12-25 13:39:05.623+00', 'qoJVSzcAqGR4WyRQQmNswjt4Wp0fE8DO', 'QZyzASIl0XzzhN2QntKFUIwJVLVOYgXJ', '2027-03-25 13:39:05.623+00', '127.0.0.1', '');
INSERT INTO public.setting VALUES ('secret', 'bTOLDiHpUiIQy54dzLDDlMdfZ7UByioBRBPFCQinmOo');
INSERT INTO public."user" VALUES ('qoJVSzcAqGR4WyRQQmNswjt4Wp0fE8DO', '2026-12-25 13:39:05.593+00', '2026-12-25 13:39:05.593+00', 'Ann', '49915e0d7d4b402e3017d010bc1c0e83cac6c797@players.invalid', false, NULL, '8c641b253cc4c9c4392e3918b70f1a3a027691f805c6cd22e88c2a183a425e54', 0, 0, 0, 2, 0);
INSERT INTO public."user" VALUES ('f59NIKpdx23az4IJBSVsa7hh71zkQ1Fz', '2026-12-25 13:39:03.895+00', '2026-12-25 13:39:03.895+00', 'Сапёр Вася', 'a1b2e14b792296d7999962994ef8470ffb48a0ca@players.invalid', false, NULL, 'e50c515bb6212addf2c98bb374d3e14cf3ceae3b313a181ec4be694c72fbc80f', 0, 250, 700, 2, 2);
ALTER TABLE ONLY public.account
    ADD CONSTRAINT account_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.kysely_migration_lock
    ADD CONSTRAINT kysely_migration_lock_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.kysely_migration
    ADD CONSTRAINT kysely_migration_pkey PRIMARY KEY (name);
ALTER TABLE ONLY public.purchase
    ADD CONSTRAINT purchase_key PRIMARY KEY ("userId", terrain);
ALTER TABLE ONLY public.result
    ADD CONSTRAINT result_key PRIMARY KEY ("userId", "matchId");
ALTER TABLE ONLY public.session
    ADD CONSTRAINT session_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.session
    ADD CONSTRAINT session_token_key UNIQUE (token);
ALTER TABLE ONLY public.setting
    ADD CONSTRAINT setting_pkey PRIMARY KEY (name);
ALTER TABLE ONLY public."user"
    ADD CONSTRAINT user_email_key UNIQUE (email);
ALTER TABLE ONLY public."user"
    ADD CONSTRAINT user_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.verification
    ADD CONSTRAINT verification_pkey PRIMARY KEY (id);
CREATE INDEX "account_userId" ON public.account USING btree ("userId");
CREATE INDEX "session_userId" ON public.session USING btree ("userId");
CREATE INDEX user_points ON public."user" USING btree (points);
ALTER TABLE ONLY public.account
    ADD CONSTRAINT "account_userId_fkey" FOREIGN KEY ("userId") REFERENCES public."user"(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.purchase
    ADD CONSTRAINT "purchase_userId_fkey" FOREIGN KEY ("userId") REFERENCES public."user"(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.result
    ADD CONSTRAINT "result_userId_fkey" FOREIGN KEY ("userId") REFERENCES public."user"(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.session
    ADD CONSTRAINT "session_userId_fkey" FOREIGN KEY ("userId") REFERENCES public."user"(id) ON DELETE CASCADE;
