//! One tab of the headless browser.

use std::time::{Duration, Instant};

use anyhow::{Context as _, Result, bail, ensure};
use serde_json::{Value, json};

use crate::browser::{Browser, PATIENCE};

pub struct Page {
    pub browser: Browser,
    /// The id of its browser context, or null for the browser's own.
    context: Value,
    tab: String,
}

impl Page {
    /// In a browser of its own.
    pub fn new(flags: &[&str], width: u32, height: u32) -> Result<Self> {
        Self::open(Browser::launch(flags)?, Value::Null, width, height)
    }

    /// In the shared browser, with storage, a cache and permissions of its own.
    pub fn isolated(width: u32, height: u32) -> Result<Self> {
        let mut browser = Browser::shared()?;
        // The context and its tabs close with the connection, however the test ends.
        let mut made =
            browser.call(None, "Target.createBrowserContext", &json!({ "disposeOnDetach": true }))?;
        Self::open(browser, made["browserContextId"].take(), width, height)
    }

    fn open(browser: Browser, context: Value, width: u32, height: u32) -> Result<Self> {
        let mut page = Self { browser, context, tab: String::new() };
        let target = page.call_browser("Target.createTarget", json!({ "url": "about:blank" }))?;
        let attached = page.browser.call(
            None,
            "Target.attachToTarget",
            &json!({ "targetId": target["targetId"], "flatten": true }),
        )?;
        attached["sessionId"].as_str().context("no tab")?.clone_into(&mut page.tab);
        for domain in ["Page", "Runtime", "Log", "Network"] {
            page.call(&format!("{domain}.enable"), &json!({}))?;
        }
        page.resize(width, height)?;
        Ok(page)
    }

    pub fn call(&mut self, method: &str, params: &Value) -> Result<Value> {
        self.browser.call(Some(&self.tab), method, params)
    }

    /// For the browser's own methods that act on a context, such as opening a tab or granting a permission.
    pub fn call_browser(&mut self, method: &str, mut params: Value) -> Result<Value> {
        if !self.context.is_null() {
            params["browserContextId"] = self.context.clone();
        }
        self.browser.call(None, method, &params)
    }

    pub fn resize(&mut self, width: u32, height: u32) -> Result<()> {
        let metrics = json!({ "width": width, "height": height, "deviceScaleFactor": 0, "mobile": false });
        self.call("Emulation.setDeviceMetricsOverride", &metrics).map(drop)
    }

    /// Runs `script` in every page from now on, before the page's own.
    pub fn prepare(&mut self, script: &str) -> Result<()> {
        self.call("Page.addScriptToEvaluateOnNewDocument", &json!({ "source": script })).map(drop)
    }

    /// Loads the address afresh, even if only its `#` part differs from the last.
    pub fn visit(&mut self, address: &str) -> Result<()> {
        for address in ["about:blank", address] {
            self.call("Page.navigate", &json!({ "url": address }))?;
        }
        Ok(())
    }

    /// The value of a JavaScript expression, awaited if it is a promise.
    pub fn eval(&mut self, script: &str) -> Result<Value> {
        let mut answer = self.call(
            "Runtime.evaluate",
            &json!({ "expression": script, "awaitPromise": true, "returnByValue": true }),
        )?;
        if let Some(thrown) = answer.get("exceptionDetails") {
            bail!("{}", thrown["exception"]["description"].as_str().unwrap_or("the script threw"));
        }
        Ok(answer["result"]["value"].take())
    }

    pub fn wait_for(&mut self, condition: &str) -> Result<()> {
        let started = Instant::now();
        // While a page is still loading, the condition may well throw.
        while !self.eval(&format!("(async () => Boolean({condition}))()")).is_ok_and(|met| met == true) {
            ensure!(
                started.elapsed() < PATIENCE,
                "gave up waiting for {condition}; errors: {:?}",
                self.errors()
            );
            std::thread::sleep(Duration::from_millis(25));
        }
        Ok(())
    }

    /// Everything that the console shows as an error.
    pub fn errors(&self) -> Vec<String> {
        let is_error = |event: &&Value| match event["method"].as_str() {
            Some("Runtime.exceptionThrown") => true,
            Some("Runtime.consoleAPICalled") => event["params"]["type"] == "error",
            Some("Log.entryAdded") => event["params"]["entry"]["level"] == "error",
            _ => false,
        };
        self.browser.events.iter().filter(is_error).map(|event| event["params"].to_string()).collect()
    }

    /// The address of every request over a network.
    pub fn requests(&self) -> Vec<String> {
        let sent = self.browser.events.iter().filter(|event| event["method"] == "Network.requestWillBeSent");
        let addresses = sent.filter_map(|event| event["params"]["request"]["url"].as_str());
        addresses.filter(|address| address.starts_with("http")).map(str::to_owned).collect()
    }
}
